"""An opponent that hangs its dimmest lantern, but saves its 1s for somebody's 9."""

from collections.abc import Sequence
from random import Random

from delvebot_lanterns.rules import BRIGHTEST, PASS, SPARK, Card
from delvebot_lanterns.views import View


def choose(view: View, moves: Sequence[str], random: Random) -> str:
    return min(view.playable, key=_worth).move if view.playable else PASS


def _worth(card: Card) -> float:
    return BRIGHTEST - 0.5 if card.number == SPARK else card.number
