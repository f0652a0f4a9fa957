"""The kinds of hero, monster and item. Names are in English, and are translated when shown."""

from enum import StrEnum, auto
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

Id: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z]{3,12}$")]
"""The word for something in a move."""
Count: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=99)]
Reach: TypeAlias = Annotated[int, Meta(ge=1, le=3)]

LEVELS = 3


class Piece(Struct, frozen=True, omit_defaults=True):
    """The base of all content, which never changes once a game has begun."""


class Attribute(StrEnum):
    """What a hero rolls with. Its value is what a star is worth."""

    STRENGTH = auto()
    WITS = auto()
    AIM = auto()
    MAGIC = auto()
    SPEED = auto()
    DEFENCE = auto()


class Harm(StrEnum):
    """What a trap or an attack can inflict."""

    WOUND = auto()
    POISON = auto()
    STUN = auto()


class Fate(StrEnum):
    """A symbol on the fate die. The first three are bolts."""

    RED = auto()
    GREEN = auto()
    BLUE = auto()
    DROP = auto()
    SKULL = auto()


class Effect(StrEnum):
    """What an ability or an item can do. `_rules/effects` says how."""

    ARMOUR = auto()
    BACKSTAB = auto()
    BLAST = auto()
    BREACH = auto()
    CHARGE = auto()
    CLEAVE = auto()
    DICE = auto()
    FEAST = auto()
    HEAL = auto()
    LEAP = auto()
    LUNGE = auto()
    POISON = auto()
    SHIELDS = auto()
    SLIP = auto()
    STRIKE = auto()
    STUN = auto()
    TELEPORT = auto()
    THROW = auto()
    UNLOCK = auto()
    VOLLEY = auto()


JUMPS = (Effect.LEAP, Effect.TELEPORT)
"""They differ only in that a leap passes no shut door."""


class Power(Piece, frozen=True):
    """What one use of an ability or an item does."""

    effect: Effect
    amount: Count = 1
    reach: Positive = 1


class Ability(Piece, frozen=True):
    """A hero's ability. `charges`, `amount` and `reach` have a value for each level."""

    id: Id
    name: str
    effect: Effect
    charges: tuple[Positive, Positive, Positive]
    amount: tuple[Count, Count, Count] = (1, 1, 1)
    reach: tuple[Positive, Positive, Positive] = (1, 1, 1)


class Style(StrEnum):
    """How a weapon attacks."""

    MELEE = auto()
    RANGED = auto()
    MAGIC = auto()


class Pile(StrEnum):
    """The pile that an item is drawn from."""

    SMALL = auto()
    MAGIC = auto()


class Item(Piece, frozen=True):
    """An item: a weapon has a `style`, gear `boosts`, and a `power` works once.

    Weapons and gear work only while they are equipped.
    """

    id: Id
    name: str
    icon: str
    pile: Pile | None = None
    """None for a starting item."""
    copies: Positive = 1
    style: Style | None = None
    bonus: Count = 0
    """Added to a weapon's roll."""
    on_star: Harm | None = None
    """What a weapon's hit also does when it was rolled with a star."""
    boosts: Attribute | None = None
    power: Power | None = None
    reach: Reach = 3
    """The longest range of a ranged or magic weapon."""
    die_bonus: Count = 0
    """Added to a weapon's roll for each die."""
    boost: Positive = 1
    """What gear adds to the attribute that it `boosts`."""


class Attributes(Piece, frozen=True):
    """A hero's value in each attribute."""

    strength: Positive
    wits: Positive
    aim: Positive
    magic: Positive
    speed: Positive
    defence: Positive


class HeroKind(Piece, frozen=True):
    """A hero that a player can choose, as they start a mission."""

    id: Id
    name: str
    icon: str
    blurb: str
    hearts: Positive
    attributes: Attributes
    abilities: tuple[Ability, Ability, Ability]
    items: tuple[Id, ...]
    armour: Count = 0


class Trick(StrEnum):
    """What makes a monster a boss."""

    SWEEP = auto()
    """It attacks every hero that it touches."""
    REGROW = auto()
    """It regains a heart whenever it acts."""
    SUMMON = auto()
    """Whenever it acts, its `minion` appears beside it."""


class MonsterKind(Piece, frozen=True):
    """The numbers and habits that all monsters of one kind share."""

    id: Id
    name: str
    icon: str
    hearts: Positive
    protection: Positive
    attack: Positive
    speed: Count
    alarm: Fate
    figures: Positive
    """How many can be on the map at once."""
    experience: Count = 1
    reach: Reach = 1
    big: bool = False
    inflicts: Harm | None = None
    """A status that comes with a lost heart."""
    trick: Trick | None = None
    minion: Id | None = None
    hearts_per_hero: Count = 0
    """Added for each hero after the first."""
    blows: Annotated[int, Meta(ge=1, le=3)] = 1
    """How often it strikes its prey when it attacks."""

    @property
    def attacks(self) -> tuple[int, ...]:
        """What shields must roll against each of its blows."""
        return (self.attack,) * self.blows
