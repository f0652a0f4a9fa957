"""The three levels of computer hero."""

from collections.abc import Sequence
from random import Random

from delvebot_super_fantasy._computer import party
from delvebot_super_fantasy._computer.easy import move_with_mistakes
from delvebot_super_fantasy._computer.scores import choices
from delvebot_super_fantasy._computer.tactics import best_step
from delvebot_super_fantasy._rules.state import State


def easy(view: State, moves: Sequence[str], random: Random) -> str:
    """Plays as `normal` does, with a beginner's mistakes."""
    if view.turn is None or len(moves) == 1:
        return random.choice(moves)
    return move_with_mistakes(view, random)


def normal(view: State, moves: Sequence[str], random: Random) -> str:
    """Takes the action that looks best now, with no plan for the rest of its dice."""
    if view.turn is None or len(moves) == 1:
        return random.choice(moves)
    return max(choices(view), key=lambda choice: choice.score).move


def hard(view: State, moves: Sequence[str], _random: Random) -> str:
    """Plans all its dice, and plans again after each roll."""
    if len(moves) == 1:
        return moves[0]
    return best_step(view).move if view.turn else party.pick(view, moves)
