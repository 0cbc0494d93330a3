"""Finds the question, the options and the right answer in plain entries."""
