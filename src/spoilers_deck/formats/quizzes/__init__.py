"""Readers of other people's quiz formats. Each gives every question of a file, usable or not."""
