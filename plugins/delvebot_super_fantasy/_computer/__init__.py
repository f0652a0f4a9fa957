"""The computer heroes."""

from collections.abc import Sequence
from random import Random

from delvebot_super_fantasy._computer.scores import choices
from delvebot_super_fantasy._rules.state import State


def normal(view: State, moves: Sequence[str], random: Random) -> str:
    """Takes the action that looks best now, with no plan for the rest of its dice."""
    if view.turn is None or len(moves) == 1:
        return random.choice(moves)
    return max(choices(view), key=lambda choice: choice.score).move
