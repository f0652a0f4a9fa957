"""A hero's turn: what may be done in it, and when it ends (3, 4, 14)."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice

from delvebot_super_fantasy._rules import abilities, combat, items, things, walking
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.facts import Gained, TurnBegan
from delvebot_super_fantasy._rules.play import Offer, Play
from delvebot_super_fantasy._rules.state import DICE_A_TURN, Hero, State, Turn

MOST_CHORES = 12
"""Free rearrangements in one turn. Without a limit, a table's record would have none."""

_LOST_TO_STUN = 2

_Lister = Callable[[Dungeon, Hero], Iterator[Offer]]


def waiting(state: State) -> list[Hero]:
    return [hero for hero in state.standing if not hero.has_played]


def begin(hero: Hero, play: Play) -> None:
    dice = DICE_A_TURN + hero.extra_dice - _LOST_TO_STUN * hero.stunned
    hero.has_played = True
    hero.extra_dice = 0
    hero.stunned = False
    play.state.turn = Turn(hero.seat, dice)
    play.note(TurnBegan(hero, dice))


def offers(dungeon: Dungeon, turn: Turn) -> Iterator[Offer]:
    """Lazily, and the costliest to work out last."""
    hero = dungeon.state.heroes[turn.seat]
    if turn.steps:
        return walking.endings(dungeon, hero, turn.steps)
    if turn.found:
        return items.placings(hero, turn.found)
    if hero.improvements:
        return abilities.improvements(hero)
    listers: list[_Lister] = [combat.offers, things.offers, abilities.recharges, abilities.uses]
    if turn.chores < MOST_CHORES:
        listers += (items.offers, abilities.focuses)
    if turn.dice:
        listers.append(walking.offers)
    listed = chain.from_iterable(lister(dungeon, hero) for lister in listers)
    affordable = (offer for offer in listed if turn.dice or not offer.test)
    return chain([Offer("end", "", partial(_end, hero))], affordable)


def take_forced_step(play: Play) -> bool:
    """False if the hero has a choice to make."""
    turn = play.turn
    hero = play.state.heroes[turn.seat]
    if not hero.on_map:
        play.state.turn = None
    elif turn.steps or turn.found:
        return False
    elif hero.improvements:
        only, *others = islice(abilities.improvements(hero), 2)
        if others:
            return False
        only.do(play)
    elif turn.dice or _has_free_action(Dungeon(play.state), hero):
        return False
    else:
        _end(hero, play)
    return True


def _has_free_action(dungeon: Dungeon, hero: Hero) -> bool:
    untested = (offer for offer in things.offers(dungeon, hero) if not offer.test)
    return any(chain(untested, abilities.uses(dungeon, hero)))


def _end(hero: Hero, play: Play) -> None:
    """Each die that is kept becomes a shield."""
    if kept := play.turn.dice:
        hero.shields += kept
        play.note(Gained(hero, "shields", kept))
    play.state.turn = None
