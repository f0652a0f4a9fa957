"""`delvebot replay`."""

import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO

import click

from delvebot._cli.startup import load_plugins
from delvebot._contracts.files import decode_file
from delvebot._contracts.game import Game
from delvebot._records.record import Record, WrongRecord, read_record
from delvebot._records.record import replay as replay_record
from delvebot._tables.names import tidy_name

_LARGEST_FILE = 64 * 2**20
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # Around a record that was copied from a chat.
# Space, and what makes a list of records: those are read one by one.
_BETWEEN = re.compile(r"\s*(?:(?:(?<=\})|(?<=\s))[,\]]\s*)?(?:\[\s*(?=\{))?")
_WINDOWS = (2**16, 4 * 2**20)
_LONGEST_WORD = 20
_DECODER = json.JSONDecoder()


class _TooLarge(Exception):
    """One value fills the largest window."""


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each record.")
def replay(file: BinaryIO, *, as_json: bool) -> None:
    """Replay one record, or one record a line. FILE may be - for standard input."""
    games = load_plugins().games
    try:
        for line, data in _documents(_text(file)):
            try:
                record = read_record(data)
                state = replay_record(record, games)
            except WrongRecord as error:
                raise WrongRecord(f"record at line {line}: {error}") from None
            game = games[record.game]
            result = {"winners": game.winners(state), "summary": game.summary(state)}
            click.echo(json.dumps(result) if as_json else _verdict(record, game, state))
    except WrongRecord as error:
        raise click.ClickException(f"Cannot replay this file: {error}") from None


def _text(file: BinaryIO) -> str:
    data = file.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise WrongRecord(f"it is larger than {_LARGEST_FILE >> 20} MB")
    try:
        text = decode_file(data)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise WrongRecord(f"line {line} is not UTF-8: save it as UTF-8") from None
    if not text.strip():
        raise WrongRecord("it is empty")
    return _FENCE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def _documents(text: str) -> Iterator[tuple[int, object]]:
    """Each JSON value with the line that it starts on, however it is spread over lines."""
    line = 1
    start = 0
    end = 0
    while (following := _BETWEEN.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        line = line + text.count("\n", start, following)
        start = following
        try:
            data, end = _value_at(text, start)
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise WrongRecord(f"{where} is not JSON: {error.msg}") from None
        except (RecursionError, ValueError):
            raise WrongRecord(f"line {line} has too deep a nesting or too long a number") from None
        except _TooLarge:
            most = _WINDOWS[-1] >> 20
            raise WrongRecord(f"the record at line {line} is larger than {most} MB") from None
        yield line, data


def _value_at(text: str, start: int) -> tuple[object, int]:
    """A value and its end. Parsed, it takes thirty times the memory, so it is read by windows."""
    for window in _WINDOWS:
        if len(text) - start <= window:
            return _DECODER.raw_decode(text, start)
        try:
            data, length = _DECODER.raw_decode(text[start : start + window])
        except json.JSONDecodeError as error:
            was_cut = error.pos > window - _LONGEST_WORD or error.msg.startswith("Unterminated")
            if not was_cut:
                raise json.JSONDecodeError(error.msg, text, start + error.pos) from None
        else:
            return data, start + length
    raise _TooLarge


def _verdict(record: Record, game: Game[Any, Any, Any], state: Any) -> str:
    winners = game.winners(state)
    names = ", ".join(tidy_name(record.players[seat]) for seat in winners or ())
    outcome = "unfinished" if winners is None else f"won by {names or 'nobody'}"
    return f"{record.game}, {len(record.players)} players, {len(record.moves)} moves: {outcome}"
