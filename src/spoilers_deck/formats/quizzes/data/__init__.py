"""Questions kept as data: JSON, JSON Lines, YAML, or literals in a program."""
