"""For the map."""

from delvebot import Text

WORDS: dict[str, Text] = {}
