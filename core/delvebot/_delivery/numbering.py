"""Gives a board's choices their numbers, which do not shift while somebody is still choosing."""

from dataclasses import dataclass
from itertools import count

from delvebot._contracts.transport import Button
from delvebot._model.buttons import Tap
from delvebot._model.posts import Board, Prompt

_UNUSED = Button("", "", "")


@dataclass(frozen=True)
class Numbering:
    """Each move's number on one board."""

    board: Board
    numbers: dict[str, int]
    shown_at: float = 0.0
    """Since when these numbers have meant these moves, if since before this board."""

    @property
    def buttons(self) -> list[Button]:
        """By their numbers, from 1 on."""
        by_number = {self.numbers[b.move]: b for row in self.board.choices for b in row}
        return [by_number.get(n, _UNUSED) for n in range(1, max(by_number, default=0) + 1)]

    @property
    def prompt(self) -> Prompt:
        data = [button.data for button in self.buttons]
        return Prompt(self.board.table, self.board.step, data, self.shown_at)


def numbering_of(board: Board, shown: Prompt | None) -> Numbering:
    """`shown` is the chat's last prompt."""
    moves = list(dict.fromkeys(button.move for row in board.choices for button in row))
    if shown and (kept := _kept_numbers(board, moves, shown)):
        return Numbering(board, kept, shown.shown_at)
    unused = (number for number in count(1) if number not in board.numbers.values())
    return Numbering(board, {move: board.numbers.get(move) or next(unused) for move in moves})


def _kept_numbers(board: Board, moves: list[str], shown: Prompt) -> dict[str, int] | None:
    """None unless the question is the same, and no number would have to change its meaning."""
    if shown.table != board.table or not 0 < board.same_question_since <= shown.step:
        return None
    taps = enumerate(map(Tap.parse, shown.data), 1)
    before = {tap.move: number for number, tap in taps if tap}
    added = {move: board.numbers.get(move, 0) for move in moves if move not in before}
    if any(not number or number in before.values() for number in added.values()):
        return None
    return before | added
