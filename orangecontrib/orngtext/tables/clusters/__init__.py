"""Clusters of a table's documents: their terms, their names, and the result that users get."""
