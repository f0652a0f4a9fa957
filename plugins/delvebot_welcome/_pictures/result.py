"""A finished game as a panel: a column for each player, and a row for each round."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

from delvebot import Text
from delvebot_welcome._art import signs
from delvebot_welcome._art.shapes import GOLD, INK
from delvebot_welcome._pictures import pieces
from delvebot_welcome._pictures.canvas import DARK, FADED, PALE, WIDTH, Canvas
from delvebot_welcome._pictures.lettering import drawn_name, stand_in
from delvebot_welcome._pictures.scenes import ResultScene, Round
from delvebot_welcome._words import _

_BANNER = 44
_TITLE = 26
_NAMES = 42
_TOP = _BANNER + _TITLE + _NAMES
_LEFT = 46
_RIGHT = 6
_GAP = 3
_PADDING = 2
_PLACES = 44, 38, 34, 30, 27, 24
"""The room for a card, from the best to the least in which its strength can be read."""
_CELL = "#44352a"
_CELL_OF_RUNNER = {True: "#1f6a45", False: "#8c2229"}


@dataclass(frozen=True)
class _Grid:
    """The table's measures, when each card has a square of `place`."""

    result: ResultScene
    place: float

    @property
    def cell_width(self) -> float:
        return (WIDTH - _LEFT - _RIGHT + _GAP) / len(self.result.scores) - _GAP

    @property
    def in_a_line(self) -> int:
        return int((self.cell_width - _PADDING) // self.place)

    @property
    def height(self) -> float:
        return _TOP + sum(self.row_height(each) + _GAP for each in self.result.rounds) + _RIGHT

    def left(self, seat: int) -> float:
        return _LEFT + seat * (self.cell_width + _GAP)

    def row_height(self, round_: Round) -> float:
        """The runner's cell also holds a star or a skull."""
        most = max(len(cards) + (seat == round_.runner) for seat, cards in enumerate(round_.added))
        return ceil(most / self.in_a_line) * self.place + 2 * _PADDING

    def centre(self, seat: int, top: float, number: int) -> tuple[float, float]:
        line, column = divmod(number, self.in_a_line)
        x = self.left(seat) + _PADDING + (column + 0.5) * self.place
        return x, top + _PADDING + (line + 0.5) * self.place


def result_panel(result: ResultScene, say: Callable[[Text], str], room: float) -> Canvas:
    """Its cards are as large as fit a height of `room`. A long game's may need more."""
    grids = [_Grid(result, place) for place in _PLACES]
    grid = next((each for each in grids if each.in_a_line > 1 and each.height <= room), grids[-1])
    canvas = Canvas(grid.height)
    names = _distinct_names(len(result.scores), say)
    canvas.box(GOLD, 0, 0, WIDTH, _BANNER)
    wins = say(_("{player} wins!", player=names[result.winner]))
    canvas.write(wins, WIDTH / 2, _BANNER / 2, 26, INK, width=WIDTH - 20)
    canvas.write(say(_("Who put what in")), WIDTH / 2, _BANNER + _TITLE / 2, 15, FADED)
    for seat, name in enumerate(names):
        _column_heading(canvas, grid, seat, name)
    top: float = _TOP
    for number, round_ in enumerate(result.rounds, 1):
        _row(canvas, grid, number, top)
        top += grid.row_height(round_) + _GAP
    return canvas


def _distinct_names(seats: int, say: Callable[[Text], str]) -> list[str]:
    """Two names may differ in their emoji alone."""
    names = [drawn_name(seat, say) for seat in range(seats)]
    return [n if names.count(n) == 1 else stand_in(seat, say) for seat, n in enumerate(names)]


def _column_heading(canvas: Canvas, grid: _Grid, seat: int, name: str) -> None:
    top = _BANNER + _TITLE
    x = grid.left(seat) + grid.cell_width / 2
    colour = GOLD if seat == grid.result.winner else PALE
    canvas.box(DARK, grid.left(seat), top, grid.cell_width, _NAMES - _GAP, 5)
    canvas.write(name, x, top + 11, 15, colour, width=grid.cell_width - 4)
    pieces.score_signs(canvas, grid.result.scores[seat], x, top + 28, 16)


def _row(canvas: Canvas, grid: _Grid, number: int, top: float) -> None:
    round_ = grid.result.rounds[number - 1]
    height = grid.row_height(round_)
    canvas.write(str(number), 10, top + height / 2, 14, FADED)
    pieces.adventurer_card(canvas, round_.adventurer, 31, top + height / 2, 23)
    for seat, monsters in enumerate(round_.added):
        colour = _CELL_OF_RUNNER[round_.survived] if seat == round_.runner else _CELL
        canvas.box(colour, grid.left(seat), top, grid.cell_width, height, 5)
        for place, monster in enumerate(monsters):
            pieces.monster_card(canvas, monster, *grid.centre(seat, top, place), grid.place - 3)
    sign_at = grid.centre(round_.runner, top, len(round_.added[round_.runner]))
    canvas.art(signs.STAR if round_.survived else signs.SKULL, *sign_at, grid.place * 0.75)
