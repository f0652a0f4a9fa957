"""For the card that a tap opens."""

from delvebot import Text

WORDS: dict[str, Text] = {}
