"""The computer players, and the hints that explain `hard`'s moves."""
