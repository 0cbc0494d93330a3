"""What a printing press needs: inks, no transparency, and the marks of PDF/X."""
