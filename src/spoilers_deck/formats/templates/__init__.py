"""Reads, checks and copies templates."""
