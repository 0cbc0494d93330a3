"""Drawing a deck: as a PDF, or as images."""
