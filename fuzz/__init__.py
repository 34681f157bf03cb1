"""The Python of the fuzzer: campaigns and mutation testing."""
