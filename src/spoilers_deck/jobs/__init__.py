"""Whole jobs, from files to results. The command line and the public API both call these."""
