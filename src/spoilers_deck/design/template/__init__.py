"""Template format 1: colours, fonts and labels, and the elements of each face."""
