"""scripts/run: every check and benchmark, in one report."""
