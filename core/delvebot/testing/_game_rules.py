"""What the core relies on in a game's rules."""

import json
import re
from collections.abc import Collection

import msgspec

from delvebot._model.buttons import fits_a_button
from delvebot._model.formats import decode
from delvebot._records.record import WrongRecord, read_record, replay
from delvebot.testing._game_play import AnyGame, Playthrough, Position, purely, require


def check_result(game: AnyGame, position: Position) -> None:
    winners = game.winners(position.state)
    require(
        (winners is None) == bool(position.awaited),
        f"`winners` is {winners} while `awaited` is {position.awaited}. `winners` must be None "
        "exactly while a seat is awaited, and empty if nobody won.",
    )
    require(
        set(winners or ()) <= set(range(len(position.moves))),
        f"`winners` is {winners}. Give seats, which count from 0.",
    )


def check_moves(position: Position, commands: Collection[str]) -> None:
    for move in {move for legal in position.moves for move in legal}:
        require(fits_a_button(move), f"The move {move!r} fits no button. Keep it to 40 bytes.")
        require(
            move and move == " ".join(move.lower().split()),
            f"The move {move!r} cannot be typed. Use lower-case words with single spaces.",
        )
        require(
            move.split()[0] not in commands,
            f"The move {move!r} would be taken for a chat command. Give it another first word.",
        )
        require(
            not re.fullmatch(r"[#(]?\d+[.)]?", move),
            f"The move {move!r} would be taken for a choice's number. Put a word before it.",
        )


def check_purity(game: AnyGame, position: Position) -> None:
    """Random play has already watched `start`, `awaited`, `moves` and `apply`."""
    for method in (game.winners, game.summary, game.content):
        purely(method, position.state)
    for seat in (None, *range(len(position.moves))):
        view = purely(game.view, position.state, seat)
        purely(game.board, view, "")
        if seat is not None:
            purely(game.hand, view)
        if seat in position.awaited:
            purely(game.refusal, view, "made up")
    for event in position.events:
        purely(game.tell, [event.fact])


def check_storage(game: AnyGame, position: Position) -> None:
    advice = "Make `state_type` describe the state exactly, in types that msgspec can store."
    try:
        loaded = decode(msgspec.msgpack.encode(position.state), game.state_type)
    except (TypeError, OverflowError, msgspec.MsgspecError) as error:
        raise AssertionError(f"The state cannot be stored and loaded: {error}. {advice}") from None
    if loaded != position.state:
        raise AssertionError(f"{position.state!r} comes back from storage as {loaded!r}. {advice}")


def check_replay(game: AnyGame, played: Playthrough) -> None:
    end = played.positions[-1].state
    content = game.content(end)
    summary = game.summary(end)
    try:
        json.dumps([content, dict(summary)])
    except TypeError as error:
        raise AssertionError(f"`summary` and `content` must give JSON values: {error}.") from None
    saved = msgspec.json.encode(msgspec.structs.replace(played.record, content=content))
    advice = "Take all luck from `chance`, and keep nothing outside the state."
    try:
        replayed = replay(read_record(json.loads(saved)), {game.id: game})
    except WrongRecord as error:
        raise AssertionError(f"The record does not replay: {error}. {advice}") from None
    require(replayed == end, f"The record replays to another end. {advice}")
