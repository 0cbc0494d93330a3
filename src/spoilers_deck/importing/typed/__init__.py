"""Quizzes that are typed as text: plain, Markdown or Word."""
