"""Wording text for a reader, and working out what a person typed."""
