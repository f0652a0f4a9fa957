"""What the map's parts are painted on, whether that is pixels or vectors."""

from collections.abc import Hashable
from typing import Protocol, TypeAlias

from delvebot_super_fantasy._grid import Square
from delvebot_super_fantasy._picture.pen import Art

Pixel: TypeAlias = tuple[int, int]


class Surface(Protocol):
    """`side` is a square's, in pixels. `across`, `down` and a rectangle's edges are in squares."""

    side: int

    def point(self, at: Square, across: float = 0, down: float = 0) -> Pixel: ...

    def fill(
        self,
        colour: str,
        at: Square,
        left: float = 0,
        top: float = 0,
        right: float = 1,
        bottom: float = 1,
    ) -> None:
        """A rectangle, measured from a square's top left corner. The colour may be translucent."""

    def tile(self, colour: str, art: Art, at: Square, *details: Hashable) -> None:
        """Like `fill` and then `put`, for art that keeps to its square."""

    def put(self, art: Art, at: Square, *details: Hashable, span: int = 1, turns: int = 0) -> None:
        """Over so many squares, turned clockwise by quarters."""

    def pin(self, art: Art, centre: Pixel, pixels: float, *details: Hashable) -> None: ...

    def write(
        self, words: str, centre: Pixel, size: int, colour: str, outline: int = 0
    ) -> None: ...
