"""Laying out the dungeon, and choosing heroes."""

from collections.abc import Iterator
from functools import partial

from delvebot_super_fantasy._content.kinds import HeroKind, Pile
from delvebot_super_fantasy._content.library import Content
from delvebot_super_fantasy._rules.facts import Chose
from delvebot_super_fantasy._rules.play import Offer, Play
from delvebot_super_fantasy._rules.spawning import place
from delvebot_super_fantasy._rules.state import Hero, State, Track, Whereabouts


def lay_out(content: Content, seats: int) -> State:
    items = content.items.values()
    piles = {
        pile: tuple(item.id for item in items if item.pile is pile for _copy in range(item.copies))
        for pile in Pile
    }
    state = State(content, seats, content.rounds, list(content.mission.things), [], piles)
    for monster in content.mission.monsters:
        place(state, content.monsters[monster.kind], monster.at, monster.facing)
    return state


def choosing(state: State) -> list[int]:
    """The seats that have no hero yet."""
    return sorted(set(range(state.seats)) - {hero.seat for hero in state.heroes})


def unchosen(state: State) -> list[HeroKind]:
    taken = {hero.kind.id for hero in state.heroes}
    return [kind for kind in state.content.heroes.values() if kind.id not in taken]


def offers(state: State, seat: int) -> Iterator[Offer]:
    for kind in unchosen(state):
        yield Offer("hero", kind.id, partial(_choose, seat, kind))


def recruit(content: Content, kind: HeroKind, seat: int) -> Hero:
    items = [content.items[item] for item in kind.items]
    return Hero(
        seat,
        kind,
        kind.hearts,
        tracks=tuple(map(Track, kind.abilities)),
        equipped=tuple(item for item in items if not item.power),
        backpack=tuple(item for item in items if item.power),
        whereabouts=Whereabouts.OUTSIDE,
        armour=kind.armour,
    )


def _choose(seat: int, kind: HeroKind, play: Play) -> None:
    state = play.state
    hero = recruit(state.content, kind, seat)
    state.heroes = sorted([*state.heroes, hero], key=lambda each: each.seat)
    play.note(Chose(hero))
