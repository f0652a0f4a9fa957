"""Games among computer players, with no table and no chat."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from delvebot._contracts.game import Computer, Game, OptionValue, Setup
from delvebot._records.chance import RecordingChance
from delvebot._records.record import FORMAT, Record


def view_for(computer: Computer, game: Game[Any, Any, Any], state: Any, seat: int) -> Any:
    view = game.view(state, seat)
    return game.describe(view) if computer.described else view


def play_out(
    game: Game[Any, Any, Any],
    computers: Sequence[Computer],
    options: Mapping[str, OptionValue],
    seed: str,
) -> tuple[Any, Record]:
    """One whole game: its last state and its record."""
    names = [computer.level for computer in computers]
    record = Record(
        format=FORMAT, game=game.id, players=names, options=dict(options), chance=[], moves=[]
    )
    # The players' own randomness is apart, so that it can tell them nothing about the cards.
    chance = RecordingChance(Random(f"chance {seed}"), record.chance)
    random = Random(f"players {seed}")
    state = game.start(Setup(len(computers), options), chance).state
    while awaited := game.awaited(state):
        seat = awaited[0]
        computer = computers[seat]
        move = computer.choose(
            view_for(computer, game, state, seat), game.moves(state, seat), random
        )
        record.moves.append((seat, move))
        state = game.apply(state, seat, move, chance).state
    record.content = game.content(state)
    return state, record
