"""Reads other people's quiz files.

Each format's reader yields plain entries. Then `finding/` finds the question, the options and the
right answer in them, in the same way for every format.
"""
