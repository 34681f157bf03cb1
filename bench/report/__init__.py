"""`graze bench`: runs the benchmark program and reports on what it measured."""
