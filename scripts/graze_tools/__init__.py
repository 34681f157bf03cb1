"""scripts/run, and what campaigns and benchmark reports share."""
