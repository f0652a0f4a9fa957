"""Measurements of Super Fantasy. `docs/super-fantasy-balance.md` has their results."""
