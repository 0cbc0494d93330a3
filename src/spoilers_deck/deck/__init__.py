"""`Deck` and `Card`, and choosing and comparing cards."""
