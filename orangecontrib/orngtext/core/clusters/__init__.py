"""Clusters of documents: components, mixtures, the two methods that split, and topics."""
