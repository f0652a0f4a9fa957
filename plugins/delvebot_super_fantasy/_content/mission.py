"""A mission: its map, what stands on it, and what the party must do."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import Annotated, TypeAlias

from msgspec import Meta, field

from delvebot_super_fantasy._content.kinds import Attribute, Fate, Harm, Id, Piece, Positive
from delvebot_super_fantasy._grid import LARGEST_MAP, ROW, Square, Squares, together

MOST_HEROES = 6
MOST_ROUNDS = 99
MOST_MONSTERS = 26  # Each has a letter.

Place: TypeAlias = Annotated[Square, Meta(ge=0, lt=ROW * LARGEST_MAP)]
Party: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_HEROES)]

_body = lru_cache(maxsize=4096)(together)


class Sign(StrEnum):
    """A square of `Mission.map`."""

    ROCK = " "
    WALL = "#"
    FLOOR = "."
    BONES = ","
    DOORWAY = "+"
    COLUMN = "o"
    FURNITURE = "="


class Look(StrEnum):
    """How a map's floor, walls, columns and furniture are drawn and named. It changes no rule."""

    CELLAR = auto()
    HALL = auto()
    CHASM = auto()
    DEN = auto()
    VAULT = auto()
    CISTERN = auto()
    GROTTO = auto()
    CRYPT = auto()


class Facing(StrEnum):
    """The way that a monster looks."""

    NORTH = auto()
    EAST = auto()
    SOUTH = auto()
    WEST = auto()


class Sort(StrEnum):
    """What sort of thing a `Thing` is."""

    DOOR = auto()
    BARREL = auto()
    CHEST = auto()
    TRAP = auto()
    LEVER = auto()
    OBJECT = auto()
    PORTAL = auto()
    EXIT = auto()


class Thing(Piece, frozen=True):
    """Something on the map that heroes can deal with."""

    sort: Sort
    squares: tuple[Place, ...]
    """In reading order. Moves name a thing by the first."""
    trap: Harm | None = None
    """Set on a trap, a trapped door and a trapped chest, until it fires or is disarmed."""
    test: Attribute | None = None
    """What a lever, an object, a portal or an exit asks 6 or more of, if anything."""
    name: str = ""
    """What an object is called."""
    spawns: dict[Fate, Id] = field(default_factory=dict)
    party: Party = 1
    """It is left out for fewer heroes than this."""
    done: bool = False
    """Opened, smashed, gone off, pulled, taken or sealed."""

    @property
    def at(self) -> Square:
        return self.squares[0]

    @property
    def body(self) -> Squares:
        return _body(self.squares)


class Placement(Piece, frozen=True):
    """A monster that is there from the start. `at` is a big one's top left square."""

    kind: Id
    at: Place
    facing: Facing = Facing.SOUTH
    party: Party = 1


class Goal(StrEnum):
    """What a mission can ask of the party."""

    BOSS = auto()
    """Slay every monster that has a trick."""
    CLEAR = auto()
    """Leave no monster on the map."""
    LEVERS = auto()
    PORTALS = auto()
    FETCH = auto()
    """Take every object."""
    ESCAPE = auto()
    """Every hero leaves by an exit, which opens once the other goals are met."""


class Mission(Piece, frozen=True):
    """A dungeon as it starts, with its goals and its limit of rounds."""

    id: str
    title: str
    briefing: str
    goals: tuple[Goal, ...]
    rounds: tuple[Positive, Positive, Positive, Positive, Positive, Positive]
    """For 1 to 6 heroes."""
    map: tuple[str, ...]
    """Rows of `Sign`s, all as long as each other."""
    entrance: Place
    things: tuple[Thing, ...]
    monsters: tuple[Placement, ...]
    victory: str = ""
    """The last line of a won game."""
    teaches: bool = False
    seed: int | None = None
    """What a generated dungeon grew from."""
    look: Look = Look.CELLAR
    rumour: str = ""
    """What the party has heard of a generated dungeon's ways. It follows the briefing."""
