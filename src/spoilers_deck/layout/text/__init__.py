"""Fonts, shaping, line breaking, and paragraphs fitted to boxes."""
