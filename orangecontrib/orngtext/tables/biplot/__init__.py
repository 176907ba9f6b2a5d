"""Exploring a correspondence analysis: its views, key terms, tables and figure."""
