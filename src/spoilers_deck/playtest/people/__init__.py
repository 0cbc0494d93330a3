"""People's answers: keeping score at a table, and reading records and answer sheets."""
