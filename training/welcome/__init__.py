"""Trains the `hard` of Welcome to the Dungeon, its coach, and best responses to it."""
