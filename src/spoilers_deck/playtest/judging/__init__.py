"""What people's answers show about each card."""
