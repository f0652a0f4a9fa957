"""The part of a map that a picture shows."""

from msgspec import Struct

from delvebot_super_fantasy._grid import ROW, Squares, first, square


class Frame(Struct, frozen=True, array_like=True):
    """A rectangle of squares: its first column and row, and how many it has of each."""

    left: int
    top: int
    across: int
    down: int

    @property
    def columns(self) -> range:
        return range(self.left, self.left + self.across)

    @property
    def rows(self) -> range:
        return range(self.top, self.top + self.down)

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + (self.across - 1) / 2, self.top + (self.down - 1) / 2

    @property
    def squares(self) -> Squares:
        row = (1 << self.across) - 1
        return sum(row << square(self.left, y) for y in self.rows)


def frame_around(squares: Squares) -> Frame:
    """The smallest that holds them all. There must be at least one."""
    top = first(squares) // ROW
    bottom = (squares.bit_length() - 1) // ROW
    columns = 0
    for y in range(top, bottom + 1):
        columns |= squares >> square(0, y) & (1 << ROW) - 1
    left = first(columns)
    return Frame(left, top, columns.bit_length() - left, bottom - top + 1)
