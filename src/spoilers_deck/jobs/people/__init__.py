"""Playtesting with people: the quiz page, keeping score, and reading their answers."""
