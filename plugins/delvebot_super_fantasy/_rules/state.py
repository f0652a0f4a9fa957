"""A game in progress. It has no secrets, since a pile is drawn from by chance when it is needed."""

from copy import copy
from enum import StrEnum, auto
from typing import Self

from msgspec import Struct

from delvebot_super_fantasy._content.kinds import (
    LEVELS,
    Ability,
    Attribute,
    HeroKind,
    Item,
    MonsterKind,
    Pile,
    Power,
    Style,
)
from delvebot_super_fantasy._content.library import Content, shared
from delvebot_super_fantasy._content.mission import Facing, Thing
from delvebot_super_fantasy._grid import Square, Squares, covered, together

DICE_A_TURN = 6
EQUIPMENT_PLACES = 3
BACKPACK_PLACES = 2
MOST_ARMOUR = 3


class Track(Struct, frozen=True, omit_defaults=True):
    """An ability as a hero has it."""

    ability: Ability
    level: int = 1
    charge: int = 0

    @property
    def cost(self) -> int:
        return self.ability.charges[self.level - 1]

    @property
    def full(self) -> bool:
        return self.charge >= self.cost

    @property
    def power(self) -> Power:
        ability = self.ability
        level = self.level - 1
        return Power(ability.effect, ability.amount[level], ability.reach[level])


class Whereabouts(StrEnum):
    """Whether a hero is on the map, and if not, why."""

    OUTSIDE = auto()
    ON_MAP = auto()
    DOWN = auto()
    ESCAPED = auto()


class Hero(Struct, omit_defaults=True):
    """One seat's hero, as they are now."""

    seat: int
    kind: HeroKind
    hearts: int
    tracks: tuple[Track, ...]
    equipped: tuple[Item, ...] = ()
    backpack: tuple[Item, ...] = ()
    at: Square = 0
    """Meaningless unless `on_map`."""
    whereabouts: Whereabouts = Whereabouts.ON_MAP
    armour: int = 0
    shields: int = 0
    poison: int = 0
    stunned: bool = False
    extra_dice: int = 0
    """For the next turn."""
    focus: int = 0
    """The track that stars charge first."""
    improvements: int = 0
    """Levels that the hero has yet to spend."""
    has_played: bool = False

    @property
    def on_map(self) -> bool:
        return self.whereabouts is Whereabouts.ON_MAP

    @property
    def body(self) -> Squares:
        return 1 << self.at

    @property
    def reach(self) -> int:
        """Of the equipped weapon that reaches farthest."""
        from_afar = (Style.RANGED, Style.MAGIC)
        return max((item.reach for item in self.equipped if item.style in from_afar), default=1)

    @property
    def shoots(self) -> bool:
        return self.reach > 1

    @property
    def room_to_improve(self) -> int:
        return sum(LEVELS - track.level for track in self.tracks)

    def value(self, attribute: Attribute) -> int:
        own: int = getattr(self.kind.attributes, attribute)
        return own + sum(item.boost for item in self.equipped if item.boosts is attribute)


class Monster(Struct, omit_defaults=True):
    """One monster on the map, as it is now."""

    letter: str
    kind: MonsterKind
    at: Square
    """A big one's top left square."""
    facing: Facing
    hearts: int
    poison: int = 0
    stunned: bool = False
    wary: bool = False
    """A boss that has lost its last activation, and cannot be stunned again yet."""

    @property
    def body(self) -> Squares:
        return covered(1 << self.at) if self.kind.big else 1 << self.at

    @property
    def can_be_stunned(self) -> bool:
        return not self.stunned and not self.wary


class Turn(Struct, omit_defaults=True):
    """The turn in progress: whose it is, its dice, and any choice that is still open."""

    seat: int
    dice: int
    steps: int = 0
    """The total of a move whose end is still to be chosen."""
    found: Item | None = None
    """An item whose place is still to be chosen."""
    chores: int = 0
    """How often the hero has rearranged items or changed focus."""
    spent: tuple[str, ...] = ()
    """The abilities that have been used, and work only once a turn."""


class Result(StrEnum):
    """How a mission ended."""

    WON = auto()
    OUT_OF_TIME = auto()
    WIPED_OUT = auto()


class State(Struct, omit_defaults=True):
    """A mission in progress.

    Rooms are numbered as in `Terrain.rooms`. Only `Play` changes a state, and only its own.
    """

    content: Content
    seats: int
    rounds_left: int
    """This one included."""
    things: list[Thing]
    monsters: list[Monster]
    piles: dict[Pile, tuple[str, ...]]
    heroes: list[Hero] = []
    """In the order of their seats, once `round` is 1."""
    round: int = 0
    """0 while heroes are being chosen."""
    turn: Turn | None = None
    breaches: tuple[Square, ...] = ()
    awake: frozenset[int] = frozenset()
    stirred: frozenset[int] = frozenset()
    """Rooms that are sure to wake in the next Monster Phase."""
    noises: tuple[Square, ...] = ()
    """Where monsters have been damaged since rooms last woke."""
    experience: int = 0
    letters_used: int = 0
    result: Result | None = None
    taught: tuple[str, ...] = ()
    fixed_order: bool = False
    """The players have agreed to take their turns by seat."""

    def __post_init__(self) -> None:
        self.content = shared(self.content)

    @property
    def level(self) -> int:
        return 1 + self.experience // self.content.experience_a_level

    @property
    def standing(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.whereabouts is Whereabouts.ON_MAP]

    @property
    def breached(self) -> Squares:
        return together(self.breaches)

    def copy(self) -> Self:
        twin = copy(self)
        twin.heroes = list(map(copy, self.heroes))
        twin.monsters = list(map(copy, self.monsters))
        twin.things = list(self.things)
        twin.piles = dict(self.piles)
        twin.turn = copy(self.turn)
        return twin
