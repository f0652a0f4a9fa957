"""An opponent that starts low, and spends its bright lanterns only on long strings."""

from collections.abc import Sequence
from random import Random

from delvebot_lanterns.rules import PASS, Card
from delvebot_lanterns.views import View

_WORTH_WINNING = 2


def choose(view: View, moves: Sequence[str], random: Random) -> str:
    if not view.playable:
        return PASS
    cards = random.sample(view.playable, len(view.playable))
    if len(view.string) >= _WORTH_WINNING:
        return max(cards, key=lambda card: card.number).move
    return max(cards, key=lambda card: (_answers(view, card), -card.number)).move


def _answers(view: View, card: Card) -> int:
    """How many of its other lanterns could win the string back."""
    return sum(held.outshines(card) for held in view.hand if held != card)
