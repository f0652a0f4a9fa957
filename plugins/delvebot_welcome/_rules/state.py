"""A game in progress, secrets and all."""

from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct

from delvebot_welcome._rules.cards import EQUIPMENT, Adventurer, Monster, Tile
from delvebot_welcome._rules.hero import Hero

SUCCESSES_TO_WIN = 2
FAILURES_TO_BE_OUT = 2


class Phase(IntEnum):
    """What the seat whose turn it is must do."""

    BID = 1  # draw or pass
    PLACE = 2  # add or discard the drawn card
    NAME = 3  # name a kind for the vorpal blade
    FIGHT = 4  # fight, or use the axe or Polymorph
    CHOOSE = 5  # choose the next adventurer
    OVER = 6


class Bid(Struct, frozen=True, array_like=True):
    """A drawn card. It was set aside with `tile`, or with none it went into the dungeon."""

    seat: int
    monster: Monster
    tile: Tile | None = None


class Clash(Struct, frozen=True, array_like=True):
    """A revealed monster, the tile that dealt with it if any, and the hit points after it."""

    monster: Monster
    tile: Tile | None
    hp: int
    revived: bool = False


class Run(Struct, frozen=True, array_like=True):
    """A run in progress: the hero, the monsters ahead, and those already met."""

    hero: Hero
    ahead: tuple[Monster, ...]
    """The next one first. In `Phase.FIGHT` that one is face up."""
    clashes: tuple[Clash, ...] = ()


class Result(Struct, frozen=True, array_like=True):
    """A finished round. Its cards have all been shown."""

    runner: int
    adventurer: Adventurer
    survived: bool
    hp: int
    bids: tuple[Bid, ...]


class Score(NamedTuple):
    """How many runs a seat has survived, and how many it has lost."""

    successes: int
    failures: int

    @property
    def out(self) -> bool:
        return self.failures == FAILURES_TO_BE_OUT


@lru_cache(maxsize=1024)
def _scores(seats: int, *runs: tuple[int, bool]) -> tuple[Score, ...]:
    return tuple(
        Score(runs.count((seat, True)), runs.count((seat, False))) for seat in range(seats)
    )


@lru_cache(maxsize=1024)
def _bidders(scores: tuple[Score, ...], passed: tuple[int, ...]) -> tuple[int, ...]:
    playing = (seat for seat, score in enumerate(scores) if not score.out)
    return tuple(seat for seat in playing if seat not in passed)


@cache
def _tiles_left(adventurer: Adventurer, gone: frozenset[Tile | None]) -> tuple[Tile, ...]:
    return tuple(tile for tile in EQUIPMENT[adventurer] if tile not in gone)


def winner_by(scores: tuple[Score, ...]) -> int | None:
    """Whoever has survived twice, or is the last one left."""
    playing = {seat: score for seat, score in enumerate(scores) if not score.out}
    for seat, score in playing.items():
        if score.successes == SUCCESSES_TO_WIN or len(playing) == 1:
            return seat
    return None


class State(Struct, frozen=True, array_like=True):
    """The whole game, with the cards that nobody may see."""

    seats: int
    first_draw_in: bool
    turn: int
    adventurer: Adventurer
    phase: Phase = Phase.BID
    deck: tuple[Monster, ...] = ()
    """The top card first."""
    held: Monster | None = None
    bids: tuple[Bid, ...] = ()
    passed: tuple[int, ...] = ()
    run: Run | None = None
    results: tuple[Result, ...] = ()

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The equipment that nobody has discarded."""
        return _tiles_left(self.adventurer, frozenset([bid.tile for bid in self.bids]))

    @property
    def dungeon(self) -> tuple[Monster, ...]:
        """The top card, which was added last, first."""
        return tuple(bid.monster for bid in reversed(self.bids) if bid.tile is None)

    @property
    def scores(self) -> tuple[Score, ...]:
        return _scores(self.seats, *[(result.runner, result.survived) for result in self.results])

    @property
    def bidders(self) -> tuple[int, ...]:
        """The seats that have neither passed nor gone out."""
        return _bidders(self.scores, self.passed)

    @property
    def winner(self) -> int | None:
        return winner_by(self.scores)
