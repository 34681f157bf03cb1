"""scripts/results: every measured figure of the docs, from the raw results in bench/results."""
