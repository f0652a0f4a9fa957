"""What is in the box."""

from enum import IntEnum
from functools import cached_property
from typing import Self


class Piece(IntEnum):
    """The base of monsters, adventurers and tiles.

    Stored as a number, so never renumber one. Moves and records spell it by `id`.
    """

    @cached_property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")

    @classmethod
    def by_id(cls, spelled: str) -> Self:
        return cls[spelled.upper().replace("-", "_")]


class Monster(Piece):
    """A kind of monster. Its number is its strength."""

    GOBLIN = 1
    SKELETON = 2
    ORC = 3
    VAMPIRE = 4
    GOLEM = 5
    LICH = 6
    DEMON = 7
    DRAGON = 9


class Adventurer(Piece):
    """Who enters the dungeon. Each has equipment of their own."""

    WARRIOR = 1
    BARBARIAN = 2
    MAGE = 3
    ROGUE = 4


class Tile(Piece):
    """A piece of equipment."""

    PLATE_ARMOR = 1
    KNIGHT_SHIELD = 2
    CHAINMAIL = 3
    LEATHER_SHIELD = 4
    WALL_OF_FIRE = 5
    BRACELET = 6
    MITHRIL_ARMOR = 7
    BUCKLER = 8
    TORCH = 9
    HOLY_GRAIL = 10
    DRAGON_SPEAR = 11
    WAR_HAMMER = 12
    RING_OF_POWER = 13
    INVISIBILITY_CLOAK = 14
    VORPAL_SWORD = 15
    VORPAL_DAGGER = 16
    FIRE_AXE = 17
    HEALING_POTION = 18
    DEMONIC_PACT = 19
    POLYMORPH = 20
    OMNIPOTENCE = 21


DECK = tuple(Monster(strength) for strength in (1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 9))

OWN_HP = {Adventurer.WARRIOR: 3, Adventurer.BARBARIAN: 4, Adventurer.MAGE: 2, Adventurer.ROGUE: 3}

EQUIPMENT = {
    Adventurer.WARRIOR: (
        Tile.PLATE_ARMOR,
        Tile.KNIGHT_SHIELD,
        Tile.TORCH,
        Tile.HOLY_GRAIL,
        Tile.DRAGON_SPEAR,
        Tile.VORPAL_SWORD,
    ),
    Adventurer.BARBARIAN: (
        Tile.CHAINMAIL,
        Tile.LEATHER_SHIELD,
        Tile.TORCH,
        Tile.WAR_HAMMER,
        Tile.FIRE_AXE,
        Tile.HEALING_POTION,
    ),
    Adventurer.MAGE: (
        Tile.WALL_OF_FIRE,
        Tile.BRACELET,
        Tile.HOLY_GRAIL,
        Tile.DEMONIC_PACT,
        Tile.POLYMORPH,
        Tile.OMNIPOTENCE,
    ),
    Adventurer.ROGUE: (
        Tile.MITHRIL_ARMOR,
        Tile.BUCKLER,
        Tile.RING_OF_POWER,
        Tile.INVISIBILITY_CLOAK,
        Tile.VORPAL_DAGGER,
        Tile.HEALING_POTION,
    ),
}

HP_BONUS = {
    Tile.PLATE_ARMOR: 5,
    Tile.KNIGHT_SHIELD: 3,
    Tile.CHAINMAIL: 4,
    Tile.LEATHER_SHIELD: 3,
    Tile.WALL_OF_FIRE: 6,
    Tile.BRACELET: 3,
    Tile.MITHRIL_ARMOR: 5,
    Tile.BUCKLER: 3,
}

BEATS = {
    Tile.TORCH: {monster for monster in Monster if monster <= 3},
    Tile.HOLY_GRAIL: {monster for monster in Monster if monster % 2 == 0},
    Tile.DRAGON_SPEAR: {Monster.DRAGON},
    Tile.WAR_HAMMER: {Monster.GOLEM},
    Tile.RING_OF_POWER: {monster for monster in Monster if monster <= 2},
    Tile.INVISIBILITY_CLOAK: {monster for monster in Monster if monster >= 6},
    Tile.DEMONIC_PACT: {Monster.DEMON},
}

BLADES = frozenset({Tile.VORPAL_SWORD, Tile.VORPAL_DAGGER})
