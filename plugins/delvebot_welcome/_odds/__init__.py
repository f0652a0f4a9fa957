"""The chance of surviving a dungeon, exactly and roughly."""
