"""A hero's attack (12, 13)."""

from collections.abc import Iterator
from functools import partial

from delvebot_super_fantasy._content.kinds import Attribute, Item, Style
from delvebot_super_fantasy._grid import grown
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
    """The move names its weapon, unless that is the best one in range."""
    for monster in dungeon.monsters_on(dungeon.terrain.sight(hero.body)):
        adjacent = bool(monster.body & grown(hero.body))
        touching = bool(dungeon.zone(monster) & hero.body)
        in_range = {Style.MELEE: touching, Style.RANGED: not adjacent, Style.MAGIC: True}
        protection = max(1, monster.kind.protection - is_behind(hero.at, monster))
        usable = [weapon for weapon in weapons(hero) if weapon.style and in_range[weapon.style]]
        for rank, weapon in enumerate(usable):
            test = Test(star_of(hero, weapon), protection, weapon.bonus)
            do = partial(_attack, hero, monster, weapon, test)
            yield Offer("attack", monster.letter, do, monster, weapon, test, weapon.id * (rank > 0))


def weapons(hero: Hero) -> list[Item]:
    """The best first: by the mean of three dice."""
    held = [item for item in dict.fromkeys((*hero.equipped, FISTS)) if item.style]
    return sorted(held, key=lambda item: (-star_of(hero, item) - item.bonus, not item.on_star))


def star_of(hero: Hero, weapon: Item) -> int:
    return hero.value(ROLLED_WITH[weapon.style or Style.MELEE])


def _attack(hero: Hero, monster: Monster, weapon: Item, test: Test, play: Play) -> None:
    roll = play.roll(test)
    play.note(Rolled(hero, "attack", monster, roll, weapon, is_behind(hero.at, monster)))
    if roll.passed:
        wound(play, monster, min(MOST_DAMAGE, roll.total // test.need))
        if weapon.on_star and roll.stars:
            afflict(play, monster, weapon.on_star)
    play.charge(hero, roll.stars)
