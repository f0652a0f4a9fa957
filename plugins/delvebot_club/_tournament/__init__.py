"""`tournament`: a knockout at Welcome to the Dungeon, for the people of a community."""
