"""Rebuilds the weights of the computer players that are trained."""
