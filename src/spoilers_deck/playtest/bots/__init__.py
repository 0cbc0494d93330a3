"""Games between bots: their strategies, the runner, and what the games show."""
