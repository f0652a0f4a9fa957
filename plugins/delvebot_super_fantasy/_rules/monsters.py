"""Monsters move and attack, and heroes defend (13, 14, 23)."""

from collections.abc import Callable, Iterator
from functools import reduce
from operator import or_

from delvebot_super_fantasy._content.kinds import Attribute, Trick
from delvebot_super_fantasy._grid import (
    LARGEST_MAP,
    ROW,
    Squares,
    covered,
    first,
    fitting,
    flooded,
    grown,
    nearest,
    overlapping,
    steps_to,
    together,
)
from delvebot_super_fantasy._rules.dice import FACES, Roll, Test
from delvebot_super_fantasy._rules.dungeon import Dungeon, facing_toward
from delvebot_super_fantasy._rules.facts import Dazed, Moved, Spawned, Struck
from delvebot_super_fantasy._rules.harm import afflict, heal, wound
from delvebot_super_fantasy._rules.play import Play
from delvebot_super_fantasy._rules.spawning import bring
from delvebot_super_fantasy._rules.state import Hero, Monster
from delvebot_super_fantasy._rules.terrain import rings_through_doors
from delvebot_super_fantasy._rules.waking import wake

_FAR = ROW * ROW


def move_and_attack(play: Play) -> None:
    for _monster in activations(play):
        pass


def activations(play: Play) -> Iterator[Monster]:
    """Gives each monster once it has acted.

    The nearest acts first. One that is woken on the way acts too; a summoned one does not.
    """
    state = play.state
    waiting = list(state.monsters)
    dungeon = Dungeon(state)
    while state.standing and not state.result:
        active = [monster for monster in waiting if not dungeon.asleep(monster)]
        if not active:
            return
        bodies = sum(monster.body for monster in active)
        rings = dungeon.terrain.steps.flood(dungeon.heroes, dungeon.ground, until=bodies)
        monster = next((each for each in active if each.body & rings[-1]), active[0])
        waiting.remove(monster)
        _activate(play, dungeon, monster)
        yield monster
        dungeon.find_figures()


def _activate(play: Play, dungeon: Dungeon, monster: Monster) -> None:
    kind = monster.kind
    shakes_off_stun = bool(kind.trick) and play.state.content.house.bosses_shake_off_stun
    monster.wary = monster.stunned and shakes_off_stun
    if monster.stunned:
        monster.stunned = False
        play.note(Dazed(monster))
        return
    if kind.trick is Trick.REGROW:
        heal(play, monster, 1)
    prey = _approach(play, dungeon, monster)
    monster.facing = facing_toward(prey.at, monster)
    reached = dungeon.in_range(monster.body, kind.reach)
    if prey.body & reached:
        others = [hero for hero in play.state.standing if hero is not prey and hero.body & reached]
        for hero in [prey, *others] if kind.trick is Trick.SWEEP else [prey]:
            for _blow in range(kind.blows):
                if hero.on_map and not play.state.result:
                    _attack(play, monster, hero)
    if kind.trick is Trick.SUMMON and (
        minion := bring(play.state, kind.minion, dungeon.zone(monster))
    ):
        play.note(Spawned(monster, None, minion))


def _approach(play: Play, dungeon: Dungeon, monster: Monster) -> Hero:
    """Move toward a hero, and return that hero. A big monster's square is its top left one."""
    terrain = dungeon.terrain
    kind = monster.kind
    steps = terrain.big_steps if kind.big else terrain.steps
    fit, over = (fitting, overlapping) if kind.big else (_same, _same)
    passable = fit(dungeon.ground & ~dungeon.heroes)
    stands = fit(dungeon.free | monster.body)
    heroes = sorted(play.state.standing, key=lambda hero: (hero.hearts, hero.seat))
    spots = [over(dungeon.in_range(hero.body, kind.reach)) & stands for hero in heroes]
    rings = steps.flood(1 << monster.at, passable, until=_union(spots))
    if not _union(spots) & rings[-1]:
        spots = _nearest_spots(dungeon, heroes, flooded(rings) & stands, over)
    closest = nearest(rings, _union(spots))
    choices = [(hero, spot & closest) for hero, spot in zip(heroes, spots, strict=True)]
    prey, goal = _closest(choices, over) or (heroes[0], 1 << monster.at)
    in_reach = flooded(rings[: kind.speed + 1]) & stands
    back = steps.flood(goal, passable, until=in_reach)
    if path := steps.path(rings, first(nearest(rings, back[-1] & in_reach))):
        trail = together(path)
        wake(play, dungeon, terrain.rooms_at(covered(trail) if kind.big else trail))
        monster.at = path[-1]
        play.note(Moved(monster, monster.at, len(path), path=tuple(path)))
    return prey


def _closest(
    choices: list[tuple[Hero, Squares]], over: Callable[[Squares], Squares]
) -> tuple[Hero, Squares] | None:
    """Of the heroes that a monster can get at equally soon, the one it would then be closest to."""
    for gap in range(1, LARGEST_MAP):
        for hero, spots in choices:
            if spots and (near := spots & over(grown(hero.body, gap))):
                return hero, near
    return None


def _nearest_spots(
    dungeon: Dungeon, heroes: list[Hero], stands: Squares, over: Callable[[Squares], Squares]
) -> list[Squares]:
    """For a monster that can reach nobody: how near it can get to each of the nearest heroes."""
    floods = [list(map(over, rings_through_doors(dungeon.terrain, hero.at))) for hero in heroes]
    gaps = [_FAR if (gap := steps_to(rings, stands)) is None else gap for rings in floods]
    return [
        nearest(rings, stands) if gap == min(gaps) else 0
        for rings, gap in zip(floods, gaps, strict=True)
    ]


def _attack(play: Play, monster: Monster, hero: Hero) -> None:
    """Shields are rolled one at a time until they stop the blow. Then comes armour."""
    roll = Roll((), Test(hero.value(Attribute.DEFENCE), monster.kind.attack))
    while hero.shields and not roll.passed:
        hero.shields -= 1
        roll = Roll((*roll.faces, play.chance.pick(FACES)), roll.test)
    if roll.passed:
        play.note(Struck(monster, hero, roll, "shields"))
    elif hero.armour:
        hero.armour -= 1
        play.note(Struck(monster, hero, roll, "armour"))
    else:
        play.note(Struck(monster, hero, roll, "heart"))
        wound(play, hero, 1)
        if monster.kind.inflicts:
            afflict(play, hero, monster.kind.inflicts)
    play.charge(hero, roll.stars)


def _union(sets: list[Squares]) -> Squares:
    return reduce(or_, sets, 0)


def _same(squares: Squares) -> Squares:
    return squares
