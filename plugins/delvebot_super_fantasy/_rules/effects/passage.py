"""Effects that get heroes past walls, locks and monsters."""

from functools import partial

from delvebot_super_fantasy._content.kinds import Power
from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._grid import ROW, Square, Squares, each, first, flooded, grown
from delvebot_super_fantasy._rules import things
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.effects.aim import Aims, at
from delvebot_super_fantasy._rules.effects.offence import hit
from delvebot_super_fantasy._rules.facts import Breached
from delvebot_super_fantasy._rules.play import Play
from delvebot_super_fantasy._rules.state import Hero
from delvebot_super_fantasy._rules.waking import crash
from delvebot_super_fantasy._rules.walking import travel


def breach(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """Knocks down a thin wall or a door, for `amount` damage to the monsters beside the hole."""
    terrain = dungeon.terrain
    for step in (-ROW, -1, 1, ROW):
        wall = hero.at + step
        beyond = hero.at + 2 * step
        if beyond >= 0 and terrain.walls >> wall & (terrain.floor & ~terrain.gaps) >> beyond & 1:
            yield at(wall, partial(_knock_down, hero, wall, power.amount))
    for thing in things.at_hand(dungeon, hero):
        if thing.sort is Sort.DOOR:
            yield at(thing, partial(_kick_in, hero, thing, power.amount))


def unlock(dungeon: Dungeon, hero: Hero, _power: Power) -> Aims:
    """Opens a door or a chest beside the hero quietly, and disarms its trap."""
    for thing in things.at_hand(dungeon, hero):
        if thing.sort in (Sort.DOOR, Sort.CHEST):
            yield at(thing, partial(_unlock, hero, thing))


def slip(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """Up to `amount` steps, through figures and zones."""
    steps = dungeon.terrain.steps
    rings = steps.flood(hero.body, dungeon.ground & ~dungeon.traps, most=power.amount)

    def run(end: Square, play: Play) -> None:
        travel(play, hero, steps.path(rings, end))

    for end in each(flooded(rings) & dungeon.free):
        yield at(end, partial(run, end))


def teleport(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """To any free square within `amount`, through walls; or any other hero to the user's side."""
    return _jumps(dungeon, hero, grown(hero.body, power.amount))


def leap(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """A teleport, but only to where no shut door parts the square from the hero."""
    opened = flooded(dungeon.terrain.steps.flood(hero.body))
    return _jumps(dungeon, hero, grown(hero.body, power.amount) & opened)


def _jumps(dungeon: Dungeon, hero: Hero, landings: Squares) -> Aims:
    safe = dungeon.free & ~dungeon.traps
    for end in each(landings & safe):
        yield at(end, partial(_appear, hero, end))
    beside = dungeon.terrain.touching(hero.body)
    if ends := beside & safe & ~dungeon.zones or beside & safe:
        for other in dungeon.state.standing:
            if other is not hero and not other.body & beside:
                yield at(other, partial(_appear, other, first(ends)))


def _knock_down(hero: Hero, wall: Square, damage: int, play: Play) -> None:
    state = play.state
    state.breaches += (wall,)
    play.note(Breached(hero, wall))
    crash(play, Dungeon(state).terrain.joined_to(1 << wall))
    _scatter_rubble(play, 1 << wall, damage)


def _kick_in(hero: Hero, door: Thing, damage: int, play: Play) -> None:
    things.finish(play, hero, "break", door)
    if hero.on_map:
        _scatter_rubble(play, door.body, damage)


def _scatter_rubble(play: Play, hole: Squares, damage: int) -> None:
    dungeon = Dungeon(play.state)
    hit(dungeon.monsters_on(dungeon.terrain.touching(hole)), damage, play)


def _unlock(hero: Hero, thing: Thing, play: Play) -> None:
    things.finish(play, hero, "pick", play.alter(thing, trap=None))


def _appear(hero: Hero, end: Square, play: Play) -> None:
    travel(play, hero, [end], on_foot=False)
