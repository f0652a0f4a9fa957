"""Doors, barrels, chests, traps, and the things that a mission is about (9 to 11, 16, 19)."""

from collections.abc import Iterator
from functools import partial

from delvebot_super_fantasy._content.kinds import Attribute
from delvebot_super_fantasy._content.mission import Goal, Sort, Thing
from delvebot_super_fantasy._grid import grown, name
from delvebot_super_fantasy._rules import items, quest
from delvebot_super_fantasy._rules.dice import TO_PASS, Test
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.facts import Done, Escaped, Rolled
from delvebot_super_fantasy._rules.harm import spring
from delvebot_super_fantasy._rules.play import Offer, Play
from delvebot_super_fantasy._rules.state import Hero, State, Whereabouts
from delvebot_super_fantasy._rules.waking import crash


def offers(dungeon: Dungeon, hero: Hero) -> Iterator[Offer]:
    for thing in at_hand(dungeon, hero):
        yield from offers_for(dungeon.state, hero, thing)


def offers_for(state: State, hero: Hero, thing: Thing) -> Iterator[Offer]:
    """Once it is at hand."""
    for verb, attribute in _ways(state, thing):
        test = Test(hero.value(attribute), TO_PASS) if attribute else None
        trapped = bool(thing.trap) and verb != "disarm"
        do = partial(_attempt, hero, verb, thing, test)
        yield Offer(verb, name(thing.at), do, thing, test=test, trapped=trapped)


def at_hand(dungeon: Dungeon, hero: Hero) -> list[Thing]:
    near = grown(hero.body)
    things = [thing for thing in dungeon.state.things if not thing.done and thing.body & near]
    return [thing for thing in things if dungeon.beside(thing) & hero.body]


def finish(play: Play, hero: Hero, verb: str, thing: Thing) -> None:
    """What a passed test does."""
    if verb == "escape":
        hero.whereabouts = Whereabouts.ESCAPED
        hero.poison = 0
        play.note(Escaped(hero))
        return
    if verb == "disarm":
        play.note(Done(hero, verb, thing))
        play.alter(thing, trap=None, done=thing.sort is Sort.TRAP)
        return
    thing = spring(play, hero, thing)
    if not hero.on_map:  # The trap is dealt with first, and has felled the hero.
        return
    play.note(Done(hero, verb, play.alter(thing, done=True)))
    if verb == "break":
        crash(play, Dungeon(play.state).terrain.joined_to(thing.body))
    if thing.sort in items.PILES:
        items.draw(play, hero, items.PILES[thing.sort])


def _ways(state: State, thing: Thing) -> Iterator[tuple[str, Attribute | None]]:
    match thing.sort:
        case Sort.DOOR:
            yield from (("pick", Attribute.WITS), ("break", Attribute.STRENGTH))
        case Sort.BARREL:
            yield "smash", Attribute.STRENGTH
        case Sort.CHEST:
            yield "pick", Attribute.WITS
        case Sort.LEVER:
            yield "pull", thing.test
        case Sort.OBJECT:
            yield "take", thing.test
        case Sort.PORTAL if Goal.PORTALS in state.content.mission.goals:
            yield "seal", thing.test
        case Sort.EXIT if quest.open_goals(state) == [Goal.ESCAPE]:
            yield "escape", thing.test
    if thing.trap:
        yield "disarm", Attribute.WITS


def _attempt(hero: Hero, verb: str, thing: Thing, test: Test | None, play: Play) -> None:
    if test:
        roll = play.roll(test)
        play.note(Rolled(hero, verb, thing, roll))
        play.charge(hero, roll.stars)
        if not roll.passed:
            return
    finish(play, hero, verb, thing)
