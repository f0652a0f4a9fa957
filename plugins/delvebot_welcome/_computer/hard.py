"""The `hard` computer player: a trained policy for two players, and a search for more."""

from collections.abc import Sequence
from random import Random

from delvebot_welcome._computer.policy import trained
from delvebot_welcome._computer.search import search
from delvebot_welcome._rules.view import View


def hard(view: View, moves: Sequence[str], random: Random) -> str:
    if len(view.scores) == 2:
        return trained().choose(view, moves, random)
    return search(view, moves, random)
