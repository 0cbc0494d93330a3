"""What a deck's wording and balance imply: duplicates, tells and statistics."""
