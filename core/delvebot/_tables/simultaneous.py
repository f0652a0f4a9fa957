"""Seats that choose at the same time."""

from typing import Any

from delvebot._contracts.game import Game, Step


def choosing_beside(
    game: Game[Any, Any, Any], before: Any, mover: int, step: Step[Any, Any]
) -> list[int]:
    """The seats that were choosing beside the mover, and still face the same question."""
    beside = set(game.awaited(before)) - {mover}
    unfinished = beside | {mover} if step.midway else beside
    awaited = game.awaited(step.state)
    if not unfinished.issuperset(awaited):
        return []  # The game has gone on to its next question.
    return [seat for seat in awaited if seat in beside]


def offered_more(game: Game[Any, Any, Any], before: Any, after: Any, seats: list[int]) -> list[int]:
    """Those of the seats that have a move now which they did not have before."""
    return [seat for seat in seats if set(game.moves(after, seat)) - set(game.moves(before, seat))]
