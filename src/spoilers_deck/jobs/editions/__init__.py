"""Choosing and comparing cards: `list`, word filters, `diff` and reprints."""
