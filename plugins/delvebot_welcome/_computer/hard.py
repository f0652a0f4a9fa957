"""The `hard` computer player."""

from collections.abc import Sequence
from random import Random

from delvebot_welcome._computer.policy import trained
from delvebot_welcome._rules.view import View


def hard(view: View, moves: Sequence[str], random: Random) -> str:
    return trained().choose(view, moves, random)
