"""A button's data: the table and step that it was shown for, and what it stands for."""

import re
from functools import lru_cache
from typing import Self

from msgspec import Struct

from delvebot._contracts.game import THEN
from delvebot._contracts.incoming import Incoming, Tapped

_DATA = re.compile(r"(?:([0-9a-f]{11}):([0-9]{1,9})|:):(\S.*)")
_LONGEST_MOVE = 40


class WindowTap(Tapped, frozen=True):
    """A choice in a browser. It counts as made in the chat where its player sat down."""


def fits_a_button(move: str) -> bool:
    return len(move.encode(errors="replace")) <= _LONGEST_MOVE


def split_plan(choice: str) -> tuple[str, str]:
    """Its first move and its second, which is empty unless the choice is a plan."""
    first, _then, second = choice.partition(THEN)
    return first, second


class Tap(Struct, frozen=True):
    """A button's data, parsed. One with no `table` is a command that works anywhere."""

    move: str
    table: str = ""
    step: int = 0

    @property
    def data(self) -> str:
        return f"{self.table}:{self.step if self.table else ''}:{self.move}"

    @classmethod
    @lru_cache(maxsize=1)  # Each step on an input's way asks.
    def parse(cls, data: str) -> Self | None:
        found = _DATA.fullmatch(data)
        return found and cls(found[3], found[1] or "", int(found[2] or 0))

    @classmethod
    def of(cls, incoming: Incoming) -> Self | None:
        return cls.parse(incoming.data) if isinstance(incoming, Tapped) else None
