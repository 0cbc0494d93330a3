"""Making a deck, and looking through it: `new`, `build`, `export`, `list` and `diff`."""
