"""Cards on paper: the grid, cutting marks, margins and the calibration page."""
