"""The campaign driver, the benchmark driver and their reports."""
