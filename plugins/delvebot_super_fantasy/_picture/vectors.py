"""The picture's own pen and surface, giving vectors."""

from collections.abc import Hashable
from functools import lru_cache
from itertools import groupby

import delvebot
from delvebot import Label, Shape, Stamp
from delvebot_super_fantasy._grid import Square, xy
from delvebot_super_fantasy._picture.pen import INK, Art, Pen, Point
from delvebot_super_fantasy._picture.surface import Pixel

SIDE = 100
"""Of a square, in the browser's drawing."""


@lru_cache(maxsize=1024)
def drawn(art: Art, *details: Hashable) -> delvebot.Art:
    pen = _VectorPen()
    art(pen, *details)
    return delvebot.Art(pen.shapes)


class VectorSurface:
    """A `Surface` that gathers a piece's parts, measured from the corner of one square."""

    side = SIDE

    def __init__(self, origin: Square = 0) -> None:
        self._origin = xy(origin)
        self._parts: list[Shape | Label | Stamp] = []

    @property
    def parts(self) -> tuple[Shape | Label | Stamp, ...]:
        """Rectangles of one colour become one shape, which shows no seams."""
        merged: list[Shape | Label | Stamp] = []
        for colour, run in groupby(self._parts, lambda part: getattr(part, "fill", None)):
            if colour:
                merged.append(Shape("".join(s.path for s in run if isinstance(s, Shape)), colour))
            else:
                merged += run
        return tuple(merged)

    def point(self, at: Square, across: float = 0, down: float = 0) -> Pixel:
        x, y = xy(at)
        left, top = self._origin
        return round((x - left + across) * SIDE), round((y - top + down) * SIDE)

    def fill(
        self,
        colour: str,
        at: Square,
        left: float = 0,
        top: float = 0,
        right: float = 1,
        bottom: float = 1,
    ) -> None:
        x, y = self.point(at, left, top)
        far_x, far_y = self.point(at, right, bottom)
        self._parts.append(Shape(f"M{x} {y}H{far_x}V{far_y}H{x}z", colour))

    def tile(self, colour: str, art: Art, at: Square, *details: Hashable) -> None:
        self.put(_tile, at, colour, art, *details)

    def put(self, art: Art, at: Square, *details: Hashable, span: int = 1, turns: int = 0) -> None:
        self._parts.append(Stamp(drawn(art, *details), *self.point(at), span * SIDE, 90 * turns))

    def pin(self, art: Art, centre: Pixel, pixels: float, *details: Hashable) -> None:
        size = round(pixels)
        x, y = centre
        self._parts.append(Stamp(drawn(art, *details), x - size / 2, y - size / 2, size))

    def write(self, words: str, centre: Pixel, size: int, colour: str, outline: int = 0) -> None:
        # Browsers' letters are larger than those of the picture's typeface.
        self._parts.append(Label(words, *centre, size * 0.85, colour, INK if outline else "none"))


def _tile(pen: Pen, colour: str, art: Art, *details: Hashable) -> None:
    pen.box(colour, 0, 0, 101, 101, 0, corner=0)  # The overlap hides the seams.
    art(pen, *details)


class _VectorPen(Pen):
    """Gathers SVG paths."""

    def __init__(self) -> None:
        self.shapes: list[Shape] = []

    def oval(
        self, colour: str, x: float, y: float, wide: float, high: float, ink: float = 3,
        *, pair: bool = False,
    ) -> None:  # fmt: skip
        """Two arcs are a tenth as long as a polygon."""
        arc = f"a{wide:g} {high:g} 0 1 0 "
        for middle in (x, 100 - x)[: 1 + pair]:
            path = f"M{middle - wide:g} {y:g}{arc}{2 * wide:g} 0{arc}{-2 * wide:g} 0z"
            self.shapes.append(Shape(path, colour, INK if ink else "none", ink))

    def _polygon(self, colour: str, points: list[Point], ink: float) -> None:
        self.shapes.append(Shape(f"{_path(points)}z", colour, INK if ink else "none", ink))

    def _rounded(self, colour: str, start: Point, end: Point, corner: float) -> None:
        (left, top), (right, bottom) = start, end
        r = min(corner, (right - left) / 2, (bottom - top) / 2)
        wide = right - left - 2 * r
        high = bottom - top - 2 * r
        arc = f"a{r:g} {r:g} 0 0 1 "
        path = (
            f"M{left + r:g} {top:g}h{wide:g}{arc}{r:g} {r:g}v{high:g}{arc}{-r:g} {r:g}"
            f"h{-wide:g}{arc}{-r:g} {-r:g}v{-high:g}{arc}{r:g} {-r:g}z"
        )
        self.shapes.append(Shape(path, colour))

    def _stroke(self, colour: str, points: list[Point], width: float) -> None:
        self.shapes.append(Shape(_path(points), stroke=colour, width=width))


def _path(points: list[Point]) -> str:
    return "M" + " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points)
