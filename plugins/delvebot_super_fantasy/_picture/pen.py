"""Inked cartoon shapes on a sheet of 100 by 100."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from math import cos, sin, tau
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Art: TypeAlias = Callable[..., None]
"""Draws with a `Pen`, which is its first argument."""

INK, WHITE, GOLD, RED = "#1c1424", "#fffaf0", "#ffcf3d", "#e5303a"
WOOD, DARK_WOOD, STEEL, IRON = "#b9783c", "#7a4623", "#c3cdd8", "#5b6172"
SHADOW = "#1c142455"


class Pen(ABC):
    """A path is written "x,y x,y …". `ink` is an outline's width, and `pair` adds a mirror image.

    In pixels a translucent colour replaces what is under it, so shadows come first.
    """

    def shape(self, colour: str, path: str, ink: float = 3, *, pair: bool = False) -> None:
        self._fill(colour, _points(path), ink, pair)

    def blob(self, colour: str, path: str, ink: float = 3, *, pair: bool = False) -> None:
        """A smooth shape through the points."""
        points = _points(path)
        self._fill(colour, list(_spline([points[-1], *points, *points[:2]])), ink, pair)

    def oval(
        self, colour: str, x: float, y: float, wide: float, high: float, ink: float = 3,
        *, pair: bool = False,
    ) -> None:  # fmt: skip
        """`wide` and `high` are radii."""
        turns = (tau * step / 40 for step in range(40))
        self._fill(colour, [(x + wide * cos(a), y + high * sin(a)) for a in turns], ink, pair)

    def star(
        self, colour: str, x: float, y: float, outer: float, inner: float, rays: int,
        ink: float = 3,
    ) -> None:  # fmt: skip
        corners = ((tau * n / rays / 2, inner if n % 2 else outer) for n in range(2 * rays))
        self._fill(colour, [(x + far * sin(a), y - far * cos(a)) for a, far in corners], ink, False)

    def box(
        self, colour: str, left: float, top: float, right: float, bottom: float, ink: float = 3,
        *, corner: float = 3,
    ) -> None:  # fmt: skip
        for fill, by in ((INK, ink / 2), (colour, -ink / 2))[not ink :]:
            self._rounded(
                fill, (left - by, top - by), (right + by, bottom + by), max(0, corner + by)
            )

    def line(
        self, colour: str, path: str, width: float = 3, ink: float = 0, *, pair: bool = False
    ) -> None:
        """A smooth stroke through the points."""
        points = _points(path)
        if len(points) > 2:
            points = [*_spline([points[0], *points, points[-1]]), points[-1]]
        for side in _sides(points, pair):
            if ink:
                self._stroke(INK, side, width + 2 * ink)
            self._stroke(colour, side, width)

    def _fill(self, colour: str, points: list[Point], ink: float, pair: bool) -> None:
        for side in _sides(points, pair):
            self._polygon(colour, side, ink)

    @abstractmethod
    def _polygon(self, colour: str, points: list[Point], ink: float) -> None: ...

    @abstractmethod
    def _rounded(self, colour: str, start: Point, end: Point, corner: float) -> None: ...

    @abstractmethod
    def _stroke(self, colour: str, points: list[Point], width: float) -> None: ...


def path_of(points: Iterable[Point]) -> str:
    return " ".join(f"{round(x)},{round(y)}" for x, y in points)


def _points(path: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in (point.split(",") for point in path.split())]


def _sides(points: list[Point], pair: bool) -> list[list[Point]]:
    return [points, [(100 - x, y) for x, y in points]] if pair else [points]


def _spline(points: list[Point]) -> Iterator[Point]:
    """A Catmull-Rom curve from the second point up to the last but one."""
    for start in range(len(points) - 3):
        a, b, c, d = (complex(*point) for point in points[start : start + 4])
        for step in range(6):
            t = step / 6
            bend = 2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)
            point = b + t * (c - a + t * bend) / 2
            yield point.real, point.imag
