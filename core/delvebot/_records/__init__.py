"""Chance, and the records that let a game be replayed."""
