"""An image that is drawn on by squares instead of pixels."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from delvebot_super_fantasy._grid import Square, grown, square, xy
from delvebot_super_fantasy._picture.frame import Frame
from delvebot_super_fantasy._picture.lettering import label
from delvebot_super_fantasy._picture.pen import Art
from delvebot_super_fantasy._picture.sprites import sprite
from delvebot_super_fantasy._picture.surface import Pixel

WIDTH = 1024
"""Of a whole map."""
FRAME_WIDTH = 780
"""Of a part of a map: two pixels for each of a phone's."""
HEADER = 72
"""At `WIDTH`. A narrower picture's is in proportion."""
NIGHT = "#14101c"


class Layout(NamedTuple):
    """Where a map lies in its picture, in pixels."""

    frame: Frame
    size: Pixel
    side: int
    origin: Pixel
    """The top left corner of a1, even if that is outside the picture."""
    rim: tuple[int, int, int, int]
    """The lines on which the coordinates stand: left, top, right and bottom."""


def header_height(width: int) -> int:
    return HEADER * width // WIDTH


class Canvas:
    """The map's image, as a `Surface`."""

    def __init__(self, layout: Layout) -> None:
        self.frame = layout.frame
        self.side = layout.side
        self.rim = layout.rim
        self.shown = self.frame.squares
        self.glimpsed = grown(self.shown)
        """Nothing need be painted on any other square."""
        self.image = Image.new("RGB", layout.size, NIGHT)
        self._left, self._top = layout.origin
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
        self._rectangle(colour, *self.point(at, left, top), *self.point(at, right, bottom))

    def surround(self, colour: str, gap: float) -> None:
        """Fill all that is more than `gap` outside the frame."""
        corner = square(self.frame.left, self.frame.top)
        left, top = self.point(corner, -gap, -gap)
        right, bottom = self.point(corner, self.frame.across + gap, self.frame.down + gap)
        width, height = self.image.size
        self._rectangle(colour, 0, 0, width, top)
        self._rectangle(colour, 0, bottom, width, height)
        self._rectangle(colour, 0, top, left, bottom)
        self._rectangle(colour, right, top, width, bottom)

    def tile(self, colour: str, art: Art, at: Square, *details: Hashable) -> None:
        self.image.paste(_tile(colour, art, self.side, *details), self.point(at))

    def put(self, art: Art, at: Square, *details: Hashable, span: int = 1, turns: int = 0) -> None:
        drawn = sprite(art, self.side * span, *details, quarter_turns=turns)
        drawn.stamp(self.image, *self.point(at))

    def pin(self, art: Art, centre: Pixel, pixels: float, *details: Hashable) -> None:
        size = round(pixels)
        sprite(art, size, *details).stamp(self.image, centre[0] - size // 2, centre[1] - size // 2)

    def write(self, words: str, centre: Pixel, size: int, colour: str, outline: int = 0) -> None:
        """Centred by its ink, so that a letter with a tail fits its plaque."""
        drawn = label(words, size, colour, outline)
        drawn.stamp(self.image, centre[0], centre[1] - drawn.top - drawn.image.height / 2)

    def _rectangle(self, colour: str, left: int, top: int, right: int, bottom: int) -> None:
        if len(colour) == len("#rrggbb"):  # Blending is slow, even with an opaque colour.
            self.image.paste(colour, (left, top, right, bottom))
        else:
            self._glaze.rectangle((left, top, right - 1, bottom - 1), colour)


@lru_cache(maxsize=512)
def _tile(colour: str, art: Art, side: int, *details: Hashable) -> Image.Image:
    image = Image.new("RGB", (side, side), colour)
    sprite(art, side, *details).stamp(image, 0, 0)
    return image
