"""Effects that harm monsters. They need no roll, and ignore Protection."""

from collections.abc import Sequence
from functools import partial

from delvebot_super_fantasy._content.kinds import Harm, Power
from delvebot_super_fantasy._grid import Square, distance, each, first, nearest
from delvebot_super_fantasy._rules.dungeon import Dungeon, is_behind
from delvebot_super_fantasy._rules.effects.aim import Aims, at
from delvebot_super_fantasy._rules.facts import Moved
from delvebot_super_fantasy._rules.harm import afflict, wound
from delvebot_super_fantasy._rules.play import Play
from delvebot_super_fantasy._rules.state import Hero, Monster
from delvebot_super_fantasy._rules.walking import Ways, travel


def strike(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """`amount` damage to one monster within reach."""
    for monster in _within_reach(dungeon, hero, power):
        yield at(monster, partial(hit, [monster], power.amount))


def backstab(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """A strike that does 1 more from behind, or to a sleeper."""
    for monster in _within_reach(dungeon, hero, power):
        unaware = is_behind(hero.at, monster) or dungeon.asleep(monster)
        yield at(monster, partial(hit, [monster], power.amount + unaware))


def blast(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """`amount` damage to one monster within reach, and to each that touches it."""
    for monster in _within_reach(dungeon, hero, power):
        caught = [monster, *dungeon.monsters_on(dungeon.zone(monster))]
        yield at(monster, partial(hit, caught, power.amount))


def cleave(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """`amount` damage to every monster within reach."""
    if monsters := _within_reach(dungeon, hero, power):
        yield at(None, partial(hit, monsters, power.amount))


def volley(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """`amount` shots of 1 damage, shared among the monsters within reach, nearest first."""
    if monsters := _within_reach(dungeon, hero, power):
        yield at(None, partial(_shoot, monsters, power.amount))


def poison(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """`amount` poison tokens on one monster within reach."""
    for monster in _within_reach(dungeon, hero, power):
        yield at(monster, partial(_afflict, [monster], Harm.POISON, power.amount))


def stun(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """Stuns the nearest `amount` monsters within reach."""
    if alert := [each for each in _within_reach(dungeon, hero, power) if each.can_be_stunned]:
        yield at(None, partial(_afflict, alert[: power.amount], Harm.STUN, 1))


def lunge(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """Runs up to `reach` steps at a monster, for `amount` damage."""
    rings = Ways(dungeon, hero).safe[: power.reach + 1]
    for monster in dungeon.state.monsters:
        if ends := nearest(rings, dungeon.zone(monster)):
            path = dungeon.terrain.steps.path(rings, first(ends), dungeon.zones)
            yield at(monster, partial(_lunge, hero, path, monster, power.amount))


def throw(dungeon: Dungeon, hero: Hero, power: Power) -> Aims:
    """Throws a small monster up to `reach` for `amount` damage: into furniture for 1 more."""
    clear = dungeon.free & ~dungeon.terrain.touching(hero.body)
    landings = dungeon.in_range(hero.body, power.reach) & clear
    crashes = landings & dungeon.terrain.touching(dungeon.obstacles)
    for monster in dungeon.pinning(hero):
        if landings and not monster.kind.big:
            end = max(each(crashes or landings), key=partial(distance, hero.at))
            yield at(monster, partial(_throw, dungeon, monster, end, power.amount, bool(crashes)))


def hit(monsters: Sequence[Monster], damage: int, play: Play) -> None:
    for monster in monsters:
        wound(play, monster, damage)


def _within_reach(dungeon: Dungeon, hero: Hero, power: Power) -> list[Monster]:
    monsters = dungeon.monsters_on(dungeon.in_range(hero.body, power.reach))
    return sorted(monsters, key=lambda m: min(distance(hero.at, part) for part in each(m.body)))


def _shoot(monsters: Sequence[Monster], shots: int, play: Play) -> None:
    """One shot each, and then round again, at those that would still stand."""
    rounds = range(1, shots + 1)
    targets = [monster for n in rounds for monster in monsters if monster.hearts >= n][:shots]
    for monster, damage in [(monster, targets.count(monster)) for monster in monsters]:
        if damage:
            wound(play, monster, damage)


def _afflict(monsters: Sequence[Monster], harm: Harm, tokens: int, play: Play) -> None:
    for monster in monsters:
        afflict(play, monster, harm, tokens)


def _lunge(hero: Hero, path: Sequence[Square], monster: Monster, damage: int, play: Play) -> None:
    travel(play, hero, path)
    wound(play, monster, damage)


def _throw(
    dungeon: Dungeon, monster: Monster, end: Square, damage: int, crash: bool, play: Play
) -> None:
    play.stir(dungeon.terrain.rooms_at(monster.body))
    monster.at = end
    play.note(Moved(monster, end, 0))
    wound(play, monster, damage + crash, "furniture" if crash else "blow")
