"""Finds weak writing: in one card, and between two."""
