"""What every HTML report shares: one offline page, its style and its pictures."""
