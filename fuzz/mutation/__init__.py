"""Measures the fuzzer's power by planting faults in a copy of the library."""
