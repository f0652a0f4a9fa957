"""One page of the board, before it has its map."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from delvebot import Choice, Text
from delvebot_super_fantasy._grid import Squares

Row: TypeAlias = Sequence[Choice]


class Page(NamedTuple):
    """A page's text and rows of choices. `marked` squares stand out on the map."""

    text: Text
    rows: Sequence[Row] = ()
    marked: Squares = 0
    whole_map: bool = False
