"""Games that people played: scoring the records, and judging each card by its answers."""
