"""An image that is drawn on by squares instead of pixels."""

from collections.abc import Hashable
from typing import TypeAlias

from PIL import Image, ImageDraw

from delvebot_super_fantasy._grid import Square, xy
from delvebot_super_fantasy._picture.pen import Art, sprite

Pixel: TypeAlias = tuple[int, int]

WIDTH = 1024
HEADER = 72
GUTTER = 46
"""For coordinates. It takes in the outer half of the outer walls, which is left bare."""

_NIGHT = "#14101c"
_TALLEST = 1150  # A phone shrinks a taller picture.
_LARGEST_SQUARE = 128


class Canvas:
    """The map's image. `side` is a square's, in pixels; every other length is in squares."""

    def __init__(self, rows: tuple[str, ...], image: Image.Image | None = None) -> None:
        across = len(rows[0])
        down = len(rows)
        room = (WIDTH - 2 * GUTTER) // (across - 1), (_TALLEST - 2 * GUTTER) // (down - 1)
        self.side = side = min(*room, _LARGEST_SQUARE)
        self._left = (WIDTH - across * side) // 2
        self._top = HEADER + GUTTER - round(side * 0.3)
        height = self._top + down * side - side // 2 + GUTTER
        self.image = image or Image.new("RGB", (WIDTH, height), _NIGHT)
        self._glaze = ImageDraw.Draw(self.image, "RGBA")

    def point(self, at: Square, across: float = 0, down: float = 0) -> Pixel:
        x, y = xy(at)
        return self._left + round((x + across) * self.side), self._top + round(
            (y + down) * self.side
        )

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
        x, y = self.point(at, right, bottom)
        self._glaze.rectangle((self.point(at, left, top), (x - 1, y - 1)), colour)

    def put(self, art: Art, at: Square, *details: Hashable, span: int = 1, turns: int = 0) -> None:
        drawn = sprite(art, self.side * span, *details, quarter_turns=turns)
        drawn.stamp(self.image, *self.point(at))

    def pin(self, art: Art, centre: Pixel, pixels: float, *details: Hashable) -> None:
        size = round(pixels)
        sprite(art, size, *details).stamp(self.image, centre[0] - size // 2, centre[1] - size // 2)
