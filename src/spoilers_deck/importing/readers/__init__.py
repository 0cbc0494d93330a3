"""One reader for each format of quiz file. Typed text has its own package."""
