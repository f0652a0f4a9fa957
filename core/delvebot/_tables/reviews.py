"""One player's review of a game that is over, for a chat or a window."""

from collections.abc import Sequence
from typing import NamedTuple

from delvebot._background.workers import Workers
from delvebot._contracts.coach import Lesson
from delvebot._contracts.results import Player
from delvebot._contracts.text import Text, join
from delvebot._model.table import Table
from delvebot._records.coaching import lessons_for
from delvebot._tables import results
from delvebot._tables.session import TableSession
from delvebot._words.wording import _


class Review(NamedTuple):
    """The coach's lessons, and the core's own word on what they leave out."""

    lessons: Sequence[Lesson]
    remark: Text


def seats_played_by(table: Table, player: Player) -> list[int]:
    """Also one that they gave up."""
    return [
        number
        for number, seat in enumerate(table.seats)
        if seat.player == player or (seat.leaver and seat.leaver[1] == player)
    ]


async def review_for(session: TableSession, player: Player, workers: Workers) -> Review:
    table = session.table
    assert not table.is_open
    seats = seats_played_by(table, player)
    left_out = frozenset(table.stand_in_moves)
    lessons = await workers.run_aside(lessons_for, results.record(session), seats, left_out)
    if lessons is None:
        return Review((), _("You made no decision that I can review."))
    is_faultless = not any(lesson.is_mistake for lesson in lessons)
    was_helped = any(table.moves[number][0] in seats for number in left_out)
    remarks = [
        _("I found no clear mistake.") if is_faultless else None,
        _("I left out the moves that a computer made for you.") if was_helped else None,
    ]
    return Review(lessons, join(" ", remarks))
