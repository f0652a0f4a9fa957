"""What can happen, as data. Only `Drew` is a secret."""

from typing import TypeAlias

from msgspec import Struct

from delvebot_welcome._rules.cards import Adventurer, Monster, Tile
from delvebot_welcome._rules.hero import Hero
from delvebot_welcome._rules.state import Result, Run, Score


class Opened(Struct, frozen=True):
    """The game begins, and this seat bids first."""

    first: int


class Chose(Struct, frozen=True):
    """A seat has chosen the next round's adventurer."""

    seat: int
    adventurer: Adventurer


class Drew(Struct, frozen=True):
    """The card that a seat has drawn, for that seat alone."""

    monster: Monster
    hero: Hero
    must_add: bool


class Added(Struct, frozen=True):
    """A seat has put its card into the dungeon."""

    seat: int


class Discarded(Struct, frozen=True):
    """A seat has set its card aside, and a tile with it."""

    seat: int
    tile: Tile


class Passed(Struct, frozen=True):
    """A seat is out of this round's bidding."""

    seat: int
    deck_empty: bool


class Ran(Struct, frozen=True):
    """A whole run. `entered` is the hero at the door, and `score` the runner's afterwards."""

    entered: Hero
    run: Run
    result: Result
    score: Score


Fact: TypeAlias = Opened | Chose | Drew | Added | Discarded | Passed | Ran
