"""What can be wrong with a mission, and the limits that it must keep to."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from delvebot_super_fantasy._grid import Square, name

MOST_FILES = 50
MOST_BYTES = 32 * 1024
LONGEST_LINE = 2000
MOST_THINGS = 60
LONGEST_ID = 24  # It goes in button data.
LONGEST_NAME = 30
LONGEST_TITLE = 40
LONGEST_RUMOUR = 140
LONGEST_STORY = 300  # A Telegram caption holds 1,024 characters, and the party needs most of them.

_RESERVED = "🏆☠"  # Only the message that ends a game has these.
_JOINERS = "\u200c\u200d"  # Invisible, but Persian and emoji are misspelt without them.


class Mistake(NamedTuple):
    """Something wrong with a mission, at a square of the map or else at a key of the file."""

    cause: str
    key: tuple[str, ...] = ("map",)
    at: Square | None = None

    def __str__(self) -> str:
        return self.cause if self.at is None else f"square {name(self.at)}: {self.cause}"


class Unreadable(Exception):
    """A mission file has mistakes. Each comes with its line, if it has one."""

    def __init__(self, *causes: tuple[int | None, str]) -> None:
        super().__init__(*causes)
        self.causes = causes


def plain(text: str) -> str:
    """One line, without control characters or the signs that the bot reserves."""
    for sign in _RESERVED:
        text = text.replace(f"{sign}\ufe0f", "").replace(sign, "")
    kept = (
        sign
        for sign in text
        if sign.isspace()
        or sign in _JOINERS
        or unicodedata.category(sign) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def quoted(text: str) -> str:
    """Someone else's text, made safe for one line of a log."""
    shown = "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in text[:40])
    return f'"{shown}…"' if text[40:] else f'"{shown}"'


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    choices = list(known)
    close = get_close_matches(word[:40].lower(), choices, n=1)
    advice = f"did you mean {quoted(close[0])}?" if close else f"use one of {', '.join(choices)}"
    return f"unknown {what} {quoted(word)}: {advice}"
