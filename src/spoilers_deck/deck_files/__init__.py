"""Decks as YAML, JSON, tables and workbooks: bytes to a located tree, to a deck, and back."""
