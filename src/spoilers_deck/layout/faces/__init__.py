"""The front and back of a movie card, and the extra-points card."""
