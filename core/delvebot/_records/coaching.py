"""What a game's coach makes of a record. These are jobs for a worker."""

from collections.abc import Collection, Sequence
from typing import Any

from delvebot._contracts.coach import Decision, Lesson
from delvebot._records.record import Record, steps_of
from delvebot._setup.plugins import Plugins


def decisions_of(
    plugins: Plugins, record: Record, seat: int, left_out: Collection[int] = ()
) -> list[Decision[Any]]:
    """Each has the seat's view and not the state, so no coach can judge by a hidden card."""
    game = plugins.games[record.game]
    played = zip(steps_of(record, plugins.games), record.moves, strict=False)
    decisions = []
    for number, (before, (mover, move)) in enumerate(played):
        if mover != seat or number in left_out:
            continue
        moves = game.moves(before.state, seat)
        if len(moves) > 1 or game.blanks(before.state, seat):
            decisions.append(Decision(number, game.view(before.state, seat), moves, move))
    return decisions


def lessons_for(
    plugins: Plugins, record: Record, seats: Sequence[int], left_out: Collection[int]
) -> list[Lesson] | None:
    """None if those seats made no decision."""
    coach = plugins.games[record.game].coach
    assert coach
    by_seat = [found for seat in seats if (found := decisions_of(plugins, record, seat, left_out))]
    if not by_seat:
        return None
    return [lesson for decisions in by_seat for lesson in coach.review(decisions)]


def chances_over(plugins: Plugins, record: Record) -> list[Sequence[float]]:
    """At the start, and after each move."""
    coach = plugins.games[record.game].coach
    assert coach
    return [coach.chances(step.state) for step in steps_of(record, plugins.games)]
