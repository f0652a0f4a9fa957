"""The record of a game, and its replay."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from delvebot._contracts.game import Game, OptionValue, Setup, Step
from delvebot._model.table import Outcome
from delvebot._records.chance import RecordedChance, WrongChance
from delvebot._words.options import WrongOption, settle_options

FORMAT = 1
_MOVES_LISTED = 30


class Record(msgspec.Struct, kw_only=True, omit_defaults=True):
    """All that it takes to replay a game."""

    format: int
    game: str
    players: list[str]
    options: dict[str, OptionValue] = {}
    content: Any = None
    chance: list[Outcome]
    moves: list[tuple[int, str]]


class WrongRecord(Exception):
    """Says what is wrong with a record, and where."""


def read_record(data: object) -> Record:
    """Make a record of parsed JSON."""
    if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
        raise WrongRecord(f"its format is {data['format']!r}; this delvebot reads format {FORMAT}")
    try:
        return msgspec.convert(data, Record)
    except msgspec.ValidationError as error:
        raise WrongRecord(str(error)) from None


def replay(record: Record, games: Mapping[str, Game[Any, Any, Any]]) -> Any:
    """The state that a record leads to."""
    return deque(steps_of(record, games), maxlen=1)[0].state


def steps_of(
    record: Record, games: Mapping[str, Game[Any, Any, Any]], chance: RecordedChance | None = None
) -> Iterator[Step[Any, Any]]:
    """The start's, and then each move's."""
    game = games.get(record.game)
    if game is None:
        raise WrongRecord(f"there is no game {record.game!r}; there is {', '.join(games)}")
    seats = len(record.players)
    if seats not in game.seats:
        raise WrongRecord(
            f"{game.id} takes {game.seats[0]} to {game.seats[-1]} players, not {seats}"
        )
    chance = chance or RecordedChance(record.chance)
    try:
        step = game.start(Setup(seats, _options(game, record), record.content), chance)
    except (WrongChance, WrongOption) as error:
        raise WrongRecord(f"at the start: {error}") from None
    except (ValueError, msgspec.ValidationError) as error:
        raise WrongRecord(f"in its content: {error}") from None
    yield step
    for index, (seat, move) in enumerate(record.moves):
        state = step.state
        where = f"move {index + 1} (moves[{index}])"
        if seat not in range(seats) or not _is_legal(game, state, seat, move):
            raise WrongRecord(f"{where}: seat {seat} cannot {move!r}; {_legal(game, state)}")
        try:
            step = game.apply(state, seat, move, chance)
        except WrongChance as error:
            raise WrongRecord(f"{where}: {error}") from None
        yield step


def _is_legal(game: Game[Any, Any, Any], state: Any, seat: int, move: str) -> bool:
    return move in game.moves(state, seat) or any(b.takes(move) for b in game.blanks(state, seat))


def _options(game: Game[Any, Any, Any], record: Record) -> Mapping[str, OptionValue]:
    # The content stands in for the options that chose it, such as a mission not installed here.
    known = {o.key for o in game.options if not (o.picks_content and record.content is not None)}
    return settle_options(game.options, {k: v for k, v in record.options.items() if k in known})


def _legal(game: Game[Any, Any, Any], state: Any) -> str:
    def listed(seat: int) -> str:
        moves = game.moves(state, seat)
        more = ", …" if len(moves) > _MOVES_LISTED else ""
        return f"legal for seat {seat}: {', '.join(moves[:_MOVES_LISTED])}{more}"

    return "; ".join(map(listed, game.awaited(state))) or "the game was over"
