"""A beginner's mistakes, made on top of `normal`'s judgement."""

from random import Random

from delvebot_super_fantasy._computer.scores import Choice, choices
from delvebot_super_fantasy._rules.dice import MOST_DICE
from delvebot_super_fantasy._rules.state import State

_OVERLOOKS = 0.6
_MISCOUNTS = 0.5
_FORGETS_SHIELDS = 0.6
_EASILY_MISSED = ("use", "flank", "focus", "give")


def move_with_mistakes(state: State, random: Random) -> str:
    """Overlooks its powers, swings when it should guard, and rolls a die too many or too few."""
    assert state.turn
    seen = list(choices(state))
    if random.random() < _OVERLOOKS:
        seen = [choice for choice in seen if choice.offer.verb not in _EASILY_MISSED]
    choice = _best(seen)
    most = min(state.turn.dice, MOST_DICE)
    hopeful = (each for each in seen if each.offer.test and each.offer.test.odds(most))
    attacks = [each for each in hopeful if each.offer.verb == "attack"]
    if choice.offer.verb == "end" and attacks and random.random() < _FORGETS_SHIELDS:
        choice = _best(attacks)._replace(dice=most)
    if (test := choice.offer.test) and random.random() < _MISCOUNTS:
        dice = min(most, choice.dice + random.choice((-1, 1, 2)))
        if dice and test.odds(dice):  # The buttons show that a hopeless roll is hopeless.
            choice = choice._replace(dice=dice)
    return choice.move


def _best(seen: list[Choice]) -> Choice:
    return max(seen, key=lambda choice: choice.score)
