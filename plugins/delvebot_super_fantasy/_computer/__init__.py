"""Computer heroes.

They add floats with `fsum`: `sum` changed in Python 3.12, and their games choose the daily dungeon.
"""
