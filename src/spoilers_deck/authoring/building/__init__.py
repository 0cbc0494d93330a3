"""Building a balanced deck from pools."""
