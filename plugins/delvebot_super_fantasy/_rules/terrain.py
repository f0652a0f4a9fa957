"""Walls, doorways and rooms: what touches what, and what can be seen from where."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import floor

from delvebot_super_fantasy._content.mission import Sign
from delvebot_super_fantasy._grid import (
    ROW,
    Square,
    Squares,
    Steps,
    each,
    first,
    fitting,
    flooded,
    grown,
    marked,
    orthogonal,
)

LONGEST_RANGE = 3


class Terrain:
    """A map with some doors shut and some walls knocked down. Get one from `terrain`."""

    def __init__(self, rows: tuple[str, ...], shut: Squares, breaches: Squares) -> None:
        self.rooms, signs = _survey(rows)
        self.walls = signs[Sign.WALL] & ~breaches
        self.columns = signs[Sign.COLUMN]
        self.furniture = signs[Sign.FURNITURE]
        self.gaps = signs[Sign.DOORWAY] | breaches
        """What joins rooms, and belongs to none."""
        self.inside = flooded(self.rooms)
        self.floor = self.inside | self.gaps
        self.steps = Steps(self.floor & ~shut)
        self.big_steps = Steps(fitting(self.steps.ground))
        self.steps_through_doors = Steps(self.floor)
        self._sights: dict[Square, Squares] = {}

    def touching(self, squares: Squares) -> Squares:
        """The one test of touching, for zones and melee alike (8)."""
        return self.steps.around(squares)

    def sight(self, squares: Squares) -> Squares:
        """What is within `LONGEST_RANGE` of these squares, along a clear line (12)."""
        seen = 0
        for at in each(squares):
            if at not in self._sights:
                self._sights[at] = self._sight(at)
            seen |= self._sights[at]
        return seen

    def in_range(self, squares: Squares, most: int) -> Squares:
        """At range 1 this is `touching`."""
        if most == 1:
            return self.touching(squares)
        reached = 0
        for at in each(squares):  # One by one, or a big monster's far side sees round a corner.
            reached |= self.sight(1 << at) & grown(1 << at, most)
        return reached & ~squares

    def rooms_at(self, squares: Squares) -> frozenset[int]:
        return frozenset(number for number, room in enumerate(self.rooms) if room & squares)

    def joined_to(self, squares: Squares) -> frozenset[int]:
        """The rooms that one door, shut or not, or one hole joins to these squares."""
        steps = self.steps_through_doors
        gaps = (squares | orthogonal(squares)) & self.gaps
        return self.rooms_at(orthogonal(flooded(steps.flood(gaps, self.gaps))) & ~squares)

    def _sight(self, at: Square) -> Squares:
        ground = self.steps.ground
        clear = ground & ~self.columns

        def within(squares: Squares, offsets: tuple[int, ...]) -> bool:
            return all(at + by >= 0 and squares >> (at + by) & 1 for by in offsets)

        return sum(
            1 << (at + end)
            for end, crossed, grazed in _lines()
            if within(ground, (end, *grazed)) and within(clear, crossed)
        )


terrain = lru_cache(maxsize=256)(Terrain)


@lru_cache(maxsize=256)
def squares_of(land: Terrain, rooms: frozenset[int]) -> Squares:
    return sum(land.rooms[number] for number in rooms)


@lru_cache(maxsize=128)
def rings_through_doors(land: Terrain, at: Square) -> list[Squares]:
    return land.steps_through_doors.flood(1 << at)


@lru_cache(maxsize=64)
def _survey(rows: tuple[str, ...]) -> tuple[tuple[Squares, ...], dict[Sign, Squares]]:
    signs = {sign: marked(rows, sign) for sign in Sign}
    inside = signs[Sign.FLOOR] | signs[Sign.BONES] | signs[Sign.COLUMN] | signs[Sign.FURNITURE]
    steps = Steps(inside)
    rooms = []
    while inside:
        rooms.append(flooded(steps.flood(1 << first(inside))))
        inside ^= rooms[-1]
    return tuple(rooms), signs


@cache
def _lines() -> list[tuple[int, tuple[int, ...], tuple[int, ...]]]:
    """For each square in range: its offset, those that the line crosses, and those it grazes."""
    span = range(-LONGEST_RANGE, LONGEST_RANGE + 1)
    lines = []
    for dx, dy in product(span, span):
        crossed = set[int]()
        grazed = set[int]()
        for offsets in _points(dx, dy):
            if len(offsets) == 1:
                crossed |= offsets
            elif len(offsets) == 4:
                grazed |= offsets
        end = dy * ROW + dx
        if end:
            lines.append((end, tuple(crossed - {0, end}), tuple(grazed - {0})))
    return lines


def _points(dx: int, dy: int) -> Iterator[set[int]]:
    """The squares at points along a line: 1 inside a square, 2 on an edge, 4 on a corner."""

    def cells(position: Fraction) -> set[int]:
        edge = position + Fraction(1, 2)
        return {floor(edge), floor(edge) - (edge.denominator == 1)}

    for part in range(25):  # Every edge and corner in range lies on a twelfth.
        along = Fraction(part, 24)
        yield {y * ROW + x for x in cells(dx * along) for y in cells(dy * along)}
