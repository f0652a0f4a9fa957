"""Seeded random games, kept position by position for the checks to look at."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias, TypeVar

import msgspec

from delvebot._contracts.game import Event, Game, OptionValue, Setup
from delvebot._records.chance import RecordingChance
from delvebot._records.record import FORMAT, Record

T = TypeVar("T")
AnyGame: TypeAlias = Game[Any, Any, Any]

_OUT_OF_TURN = 0.1


@dataclass(frozen=True)
class Position:
    """A state, the events that led to it, and each seat's legal moves."""

    number: int
    state: Any
    events: Sequence[Event[Any]]
    awaited: Sequence[int]
    moves: list[Sequence[str]]


@dataclass(frozen=True)
class Playthrough:
    """One random game, with every position that it went through."""

    setup: Setup
    seed: str
    record: Record
    positions: list[Position]

    def spread(self, most: int) -> list[Position]:
        """The middle position of each of so many equal stretches, and of one at least."""
        stretches = max(most, 1)
        length = len(self.positions)
        numbers = {length * (2 * n + 1) // (2 * stretches) for n in range(stretches)}
        return [self.positions[number] for number in sorted(numbers)]

    @contextmanager
    def at(self, number: int) -> Iterator[None]:
        """Say where anything that goes wrong did so."""
        try:
            yield
        except Exception as error:
            error.add_note(
                f"In game {self.seed} with options {self.record.options}, after {number} moves. "
                f"The last of them, as (seat, move): {self.record.moves[:number][-5:]}"
            )
            raise


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)


def purely(method: Callable[..., T], first: object, *others: object) -> T:
    """Call a method that must leave its first argument as it was."""
    before = _snapshot(first)
    result = method(first, *others)
    require(
        _snapshot(first) == before,
        f"`{method.__name__}` changed its argument. Build a new value instead.",
    )
    return result


def play(game: AnyGame, seats: int, number: int, longest: int) -> Playthrough:
    """The first game at the smallest table has the default options, and the rest random ones."""
    seed = f"{number} of {seats} seats"
    random = Random(f"players {seed}")
    usual = (seats, number) == (game.seats[0], 0)
    options: dict[str, OptionValue] = {
        o.key: next(iter(o.values)) if usual else random.choice([*o.values]) for o in game.options
    }
    record = Record(
        format=FORMAT, game=game.id, players=["P"] * seats, options=options, chance=[], moves=[]
    )
    played = Playthrough(Setup(seats, options), seed, record, [])
    chance = RecordingChance(Random(seed), record.chance)
    with played.at(0):
        step = purely(game.start, played.setup, chance)
    for made in range(longest + 1):
        with played.at(made):
            awaited = purely(game.awaited, step.state)
            moves = [purely(game.moves, step.state, seat) for seat in range(seats)]
            played.positions.append(Position(made, step.state, step.events, awaited, moves))
            if not awaited:
                return played
            require(
                made < longest,
                f"The game has not ended after {longest} random moves. Make sure that it must "
                "end, or raise `longest` in your suite.",
            )
            record.moves.append(_any_move(awaited, moves, random))
        with played.at(made + 1):
            step = purely(game.apply, step.state, *record.moves[-1], chance)
    return played


def _any_move(
    awaited: Sequence[int], moves: list[Sequence[str]], random: Random
) -> tuple[int, str]:
    for seat in awaited:
        require(
            seat in range(len(moves)) and moves[seat],
            f"Seat {seat} is awaited but has no move. Let `apply` go on past such a seat.",
        )
    able = [seat for seat, legal in enumerate(moves) if legal]
    seat = random.choice(able if random.random() < _OUT_OF_TURN else awaited)
    return seat, random.choice(moves[seat])


def _snapshot(value: object) -> bytes:
    return msgspec.msgpack.encode(value, enc_hook=repr)
