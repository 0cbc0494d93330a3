"""Templates, fonts and pictures, from their files."""
