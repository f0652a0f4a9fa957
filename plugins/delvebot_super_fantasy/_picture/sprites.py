"""A pen's art as pixels."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from delvebot_super_fantasy._picture.pen import INK, Art, Pen, Point

_FINE = 3  # Pillow draws jagged edges, so shapes are drawn this much larger and then reduced.
_OVERHANG = 0.3  # How far a hat or a glow may stick out of the sheet.


class Sprite(NamedTuple):
    """A finished small image. It is shared between threads, so never drawn on."""

    image: Image.Image
    left: int
    top: int

    def stamp(self, canvas: Image.Image, x: float, y: float) -> None:
        canvas.paste(self.image, (round(x) + self.left, round(y) + self.top), self.image)


class _PixelPen(Pen):
    """Draws with Pillow."""

    def __init__(self, size: int) -> None:
        self._margin = round(size * _OVERHANG)
        self._unit = size * _FINE / 100
        self._image = Image.new("RGBA", ((size + 2 * self._margin) * _FINE,) * 2)
        self._draw = ImageDraw.Draw(self._image)

    def finished(self, quarter_turns: int = 0) -> Sprite:
        image = self._image.reduce(_FINE).rotate(-90 * quarter_turns)
        box = image.getbbox() or (0, 0, 1, 1)
        return Sprite(image.crop(box), box[0] - self._margin, box[1] - self._margin)

    def _polygon(self, colour: str, points: list[Point], ink: float) -> None:
        self._draw.polygon(self._scaled(points), colour)
        if ink:
            self._stroke(INK, [*points, points[0]], ink)

    def _rounded(self, colour: str, start: Point, end: Point, corner: float) -> None:
        self._draw.rounded_rectangle(self._scaled([start, end]), corner * self._unit, colour)

    def _stroke(self, colour: str, points: list[Point], width: float) -> None:
        scaled = self._scaled(points)
        pixels = max(1, round(width * self._unit))
        self._draw.line(scaled, colour, pixels)
        for joint in scaled:
            self._draw.circle(joint, (pixels - 1) / 2, colour)

    def _scaled(self, points: list[Point]) -> list[Point]:
        origin = self._margin * _FINE
        return [(origin + x * self._unit, origin + y * self._unit) for x, y in points]


@lru_cache(maxsize=1024)
def sprite(art: Art, size: int, *details: Hashable, quarter_turns: int = 0) -> Sprite:
    """`art(pen, *details)` on a sheet of `size` pixels, turned clockwise."""
    pen = _PixelPen(size)
    art(pen, *details)
    return pen.finished(quarter_turns)
