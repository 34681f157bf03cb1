"""The Python of the benchmarks: their driver and report."""
