"""Full pages: the score page, the playtest log and the rules."""
