"""The chance of surviving a dungeon."""
