"""Trains the two-player `hard` of Welcome to the Dungeon, and best responses to it."""
