"""What seats and tables are called. A chosen name is made safe, short and distinct at its table."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from delvebot._contracts.text import Span, Text, join
from delvebot._model.table import Seat, Table
from delvebot._words.fitting import width
from delvebot._words.matching import fold
from delvebot._words.wording import _

LONGEST_NAME = 16
LEVELS = {"random": _("Random"), "easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")}


# Signs that mean something on a board, and letters that look like nothing.
_RESERVED = dict.fromkeys(map(ord, "🏆☠🤖▶\ufe0f\u115f\u1160\u2800\u3164\uffa0"))
_ANIMALS = "🦊🐻🐼🐨🐯🦁🐮🐷🐵🐔🐧🦆🦉🐴🦄🐝🦋🐌🐢🐙🦀🐠🐬🐳🐘🦒🦔🐰🦩🦜🐞🦓"
_UNPRINTABLE = {"Cc", "Cf", "Co", "Cs", "Me"}


def seat_name(seat: Seat) -> Text:
    if seat.player is None:
        return join(" ", ["🤖", computer_name(seat)])
    name = Span(seat.name, "name")
    return ["🤖 ", name] if seat.level else name


def computer_name(seat: Seat) -> Text:
    """Without its sign."""
    number = seat.name.partition(" ")[2]
    return join(" ", [LEVELS.get(seat.level, seat.level), number])


def table_name(table: Table) -> str:
    """The animal is for a glance, and the tag is for typing."""
    return f"{_ANIMALS[int(table.tag, 16) % len(_ANIMALS)]} {table.tag}"


def tidy_line(typed: str) -> str:
    """Someone's own words, as one line that cannot pass for the bot's."""
    spaced = re.sub(r"\s+", " ", unicodedata.normalize("NFC", typed[:200]))
    line = "".join(_printable(spaced)).translate(_RESERVED).replace("@", "＠")
    return " ".join(line.split())


def tidy_name(chosen: str, taken: Iterable[str] = ()) -> str:
    name = tidy_line(chosen) or "?"
    if width(name) > LONGEST_NAME:
        while width(name) >= LONGEST_NAME:
            name = name[:-1]
        name = name.rstrip() + "…"
    used = {_look(other) for other in taken}
    candidates = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(candidate for candidate in candidates if _look(candidate) not in used)


def _look(name: str) -> str:
    return fold(name) or name


def _printable(text: str) -> Iterable[str]:
    marks = 0
    for char in text:
        category = unicodedata.category(char)
        if category not in _UNPRINTABLE:
            marks = marks + 1 if category == "Mn" else 0
            if marks <= 2:  # A tower of accents would cover the lines above.
                yield char
