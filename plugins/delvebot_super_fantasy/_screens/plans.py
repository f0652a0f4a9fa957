"""Walking up to something and dealing with it, as one choice."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from delvebot_super_fantasy._content.mission import Thing
from delvebot_super_fantasy._rules import combat, things
from delvebot_super_fantasy._rules.dice import MOST_DICE, Test
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import Monster, State
from delvebot_super_fantasy._rules.walking import WALKS
from delvebot_super_fantasy._screens.position import Position

_COUNTS = range(1, MOST_DICE + 1)
_ROUNDING = 1e-9


class Split(NamedTuple):
    """The dice for a walk and for the action at its end, and the chance that both succeed."""

    walking: int
    acting: int
    odds: float
    damage: int = 1
    """What an attack must do to count as a success."""


def sequels(position: Position, walk: Offer) -> Iterator[Offer]:
    """What can be done to a walk's target from its end. Of the attacks, only the best."""
    hero = position.hero
    if not walk.arrives:
        return
    if isinstance(walk.target, Thing):
        yield from things.offers_for(position.state, hero, walk.target)
    elif isinstance(walk.target, Monster):
        attacks = combat.attacks(position.dungeon, hero, walk.target, walk.end)
        yield from (attack for attack in attacks if not attack.last_word)


def split(walk: Test, act: Test | None, walking: int, acting: int, damage: int = 1) -> Split:
    odds = walk.odds(walking) * (act.odds(acting, damage) if act else 1)
    return Split(walking, acting, odds, damage)


@lru_cache(maxsize=4096)
def best_splits(walk: Test, act: Test | None, dice: int) -> tuple[Split, ...]:
    """The best way to share each total of dice, until more would add nothing."""
    found = []
    best_so_far = 0.0
    for total in range(1, dice + 1):
        shares = [(n, total - n) for n in _COUNTS if total - n in (_COUNTS if act else (0,))]
        splits = [split(walk, act, *share) for share in shares]
        best = max(splits, key=lambda each: (each.odds, each.walking), default=None)
        if best and best.odds > best_so_far + _ROUNDING:
            best_so_far = best.odds
            found.append(best)
    return tuple(found)


def holds(before: State, first: str, after: State) -> bool:
    """A plan stops if its turn is over, a trap has fired, or its walk has fallen short."""
    if not (before.turn and after.turn):
        return False
    is_same_turn = (before.round, before.turn.seat) == (after.round, after.turn.seat)
    if not is_same_turn or before.things != after.things:
        return False
    walks_left = Position(after).offered(*WALKS)
    return not any(first in walk.moves(MOST_DICE) for walk in walks_left)
