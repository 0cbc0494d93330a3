"""Loads a deck's design, and checks what it draws."""
