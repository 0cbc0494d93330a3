"""The fonts and pictures that a deck or a template names."""
