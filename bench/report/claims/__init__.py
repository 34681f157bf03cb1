"""The naive method's claims: what was measured of them, and the verdicts that follow."""
