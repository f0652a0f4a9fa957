"""A position as vector art, for a page that can zoom it, animate it and be tapped."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Literal

from msgspec import Struct

from delvebot._contracts.text import Text


class Shape(Struct, frozen=True):
    """An outline in SVG path data. Colours are CSS's, and `width` is the stroke's."""

    path: str
    fill: str = "none"
    stroke: str = "none"
    width: float = 0


class Label(Struct, frozen=True):
    """One line of text, centred on a point. It is squeezed to fit a `width`, if it has one."""

    text: Text
    x: float
    y: float
    size: float
    colour: str
    outline: str = "none"
    width: float = 0


class Stamp(Struct, frozen=True):
    """Art whose sheet is scaled to `size`, with its top left at a point, turned clockwise."""

    art: "Art"
    x: float = 0
    y: float = 0
    size: float = 100
    degrees: float = 0


@dataclass(frozen=True, slots=True)
class Art:
    """A drawing on a sheet of 100 by 100, which it may overhang. A page is sent each only once.

    Keep those that you make. Its labels are not translated anew, so they hold only signs.
    """

    parts: Sequence[Shape | Label | Stamp] = field(compare=False, repr=False)
    id: str = field(init=False)

    def __post_init__(self) -> None:
        digest = blake2b(repr(self.parts).encode(), digest_size=6).hexdigest()
        object.__setattr__(self, "id", digest)


class Piece(Struct, frozen=True):
    """Something on a stage. It slides to where the next stage has its `id`."""

    id: str
    x: float
    y: float
    width: float
    height: float
    parts: Sequence[Shape | Label | Stamp] = ()
    """Measured from the piece's top left corner."""
    layer: int = 0
    """From 0 to 9. A higher one covers a lower."""
    name: Text = ""
    """For those who cannot see it."""
    move: str = ""
    """What a tap stands for, as in a `Choice`. It is left out for a viewer who may not make it."""
    effect: Literal["", "flip", "roll", "shake", "rise"] = ""
    """Played when the piece appears, or its parts change."""


@dataclass(frozen=True, slots=True)
class Stage:
    """Pieces on a coloured ground."""

    width: float
    height: float
    ground: str
    pieces: Sequence[Piece]
    focus: tuple[float, float, float, float] | None = None
    """The left, top, width and height to bring into view. With one, viewers can pan and zoom."""
    text: "Text | None" = None
    """In place of the board's text, without what the stage shows."""


@dataclass(frozen=True, slots=True)
class Beat:
    """One step of an animation."""

    stage: Stage
    caption: Text = ""
    seconds: float = 0.7
