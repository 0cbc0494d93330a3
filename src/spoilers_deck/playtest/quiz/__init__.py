"""The page on which one person answers a deck alone."""
