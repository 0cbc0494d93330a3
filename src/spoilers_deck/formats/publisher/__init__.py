"""A publisher's own JSON Schema, which a deck can be checked against."""
