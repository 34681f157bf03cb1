"""`graze fuzz`: runs a fuzzing campaign, keeps its corpus and writes the morning page."""
