"""Dungeons that grow from a seed. `tuning.py` has the numbers that decide how hard they are."""

from delvebot_super_fantasy._missions.generator.generation import generate

__all__ = ["generate"]
