"""For the animations."""

from delvebot import Text

WORDS: dict[str, Text] = {}
