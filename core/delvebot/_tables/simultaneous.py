"""Seats that choose at the same time."""

from typing import Any

from delvebot._contracts.game import Game, Step


def still_choosing(
    game: Game[Any, Any, Any], before: Any, mover: int, step: Step[Any, Any]
) -> list[int]:
    """The seats that were choosing beside the mover, and have been offered nothing new."""
    beside = set(game.awaited(before)) - {mover}
    unfinished = beside | {mover} if step.midway else beside
    awaited = game.awaited(step.state)
    if not unfinished.issuperset(awaited):
        return []  # The game has gone on to its next question.
    return [
        seat
        for seat in awaited
        if seat in beside and set(game.moves(step.state, seat)) <= set(game.moves(before, seat))
    ]
