"""A hero's attack (12, 13)."""

from collections.abc import Iterator
from functools import partial

from delvebot_super_fantasy._content.kinds import Attribute, Item, Style
from delvebot_super_fantasy._grid import Square, Squares, grown
from delvebot_super_fantasy._rules.dice import Test
from delvebot_super_fantasy._rules.dungeon import Dungeon, is_behind
from delvebot_super_fantasy._rules.facts import Rolled
from delvebot_super_fantasy._rules.harm import afflict, wound
from delvebot_super_fantasy._rules.play import Offer, Play
from delvebot_super_fantasy._rules.state import Hero, Monster

MOST_DAMAGE = 3

FISTS = Item("fists", "Bare hands", "👊", style=Style.MELEE)

ROLLED_WITH = {
    Style.MELEE: Attribute.STRENGTH,
    Style.RANGED: Attribute.AIM,
    Style.MAGIC: Attribute.MAGIC,
}


def offers(dungeon: Dungeon, hero: Hero) -> Iterator[Offer]:
    for monster in dungeon.monsters_on(dungeon.terrain.sight(hero.body)):
        yield from attacks(dungeon, hero, monster, hero.at)


def attacks(dungeon: Dungeon, hero: Hero, monster: Monster, at: Square) -> Iterator[Offer]:
    """From a square in sight of it. The move names its weapon, unless that is the best in range."""
    protection = max(1, monster.kind.protection - _advantage(dungeon, at, monster))
    usable = [weapon for weapon in weapons(hero) if _reaches(dungeon, 1 << at, weapon, monster)]
    for rank, weapon in enumerate(usable):
        test = Test(star_of(hero, weapon), protection, weapon.bonus, die_bonus=weapon.die_bonus)
        do = partial(_attack, hero, monster, weapon, test)
        yield Offer("attack", monster.letter, do, monster, weapon, test, weapon.id * (rank > 0))


def weapons(hero: Hero) -> list[Item]:
    """The best first: by the mean of three dice."""
    held = [item for item in dict.fromkeys((*hero.equipped, FISTS)) if item.style]

    def rank(weapon: Item) -> tuple[int, bool]:
        return -star_of(hero, weapon) - weapon.bonus - 3 * weapon.die_bonus, not weapon.on_star

    return sorted(held, key=rank)


def star_of(hero: Hero, weapon: Item) -> int:
    return hero.value(ROLLED_WITH[weapon.style or Style.MELEE])


def is_ambushed(dungeon: Dungeon, monster: Monster) -> bool:
    return bool(dungeon.state.content.house.ambush) and dungeon.asleep(monster)


def _advantage(dungeon: Dungeon, at: Square, monster: Monster) -> int:
    """What comes off Protection. A sleeper is as easy to hit from any side (13)."""
    if is_ambushed(dungeon, monster):
        return dungeon.state.content.house.ambush
    return is_behind(at, monster)


def _reaches(dungeon: Dungeon, body: Squares, weapon: Item, monster: Monster) -> bool:
    if weapon.style is Style.MELEE:
        return bool(dungeon.zone(monster) & body)
    if weapon.style is Style.RANGED and monster.body & grown(body):
        return False
    return bool(monster.body & grown(body, weapon.reach))


def _attack(hero: Hero, monster: Monster, weapon: Item, test: Test, play: Play) -> None:
    roll = play.roll(test)
    ambush = is_ambushed(Dungeon(play.state), monster)
    from_behind = is_behind(hero.at, monster) and not ambush
    play.note(Rolled(hero, "attack", monster, roll, weapon, from_behind, ambush))
    if roll.passed:
        wound(play, monster, min(MOST_DAMAGE, roll.total // test.need))
        if weapon.on_star and roll.stars:
            afflict(play, monster, weapon.on_star)
    play.charge(hero, roll.stars)
