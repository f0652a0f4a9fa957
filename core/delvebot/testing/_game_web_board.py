"""What a browser relies on in a game's `web_board`."""

from collections.abc import Iterator
from typing import Any

import msgspec

from delvebot._contracts.game import EVERYONE
from delvebot._contracts.stage import Art
from delvebot._contracts.web_board import WebBoard
from delvebot._words.languages import languages
from delvebot.testing._game_play import AnyGame, Position, purely, require
from delvebot.testing._game_secrets import who
from delvebot.testing._game_showing import reader, wording


def check_assets(game: AnyGame, board: WebBoard[Any, Any], position: Position) -> None:
    for name in ("board.js", "board.css"):
        require(
            (board.files / name).is_file(),
            f"The `files` of the `web_board`, {board.files}, have no {name}. Add it.",
        )
    for name, art in board.art.items():
        require(isinstance(art, Art), f"The `web_board`'s art {name!r} is no `Art`.")
    for name, text in board.words.items():
        with wording(f"The `web_board`'s word {name!r}"):
            for language in languages():
                reader(game, position, language).say(text)


def check_data(game: AnyGame, board: WebBoard[Any, Any], positions: list[Position]) -> None:
    """Views and facts keep the secrets. So what is made of one must follow from it alone."""
    for position in positions:
        if (face_up := purely(board.face_up, position.state)) is not None:
            _whole(board, "view", board.view(face_up))
    forwards = [_sent(game, board, position, 1) for position in positions]
    backwards = [_sent(game, board, position, -1) for position in reversed(positions)]
    for first, again in zip(forwards, reversed(backwards), strict=True):
        for seat, data in first.items():
            require(
                data == again[seat],
                f"What the `web_board` sends to {who(seat)} depends on what it was shown before, "
                f"which may be another's secret. Make it from its arguments alone.\nIt is {data}"
                f"\nbut later {again[seat]}",
            )


def _sent(
    game: AnyGame, board: WebBoard[Any, Any], position: Position, order: int
) -> dict[int | None, list[bytes]]:
    viewers = [None, *range(len(position.moves))][::order]
    return {seat: [*_sent_to(game, board, position, seat)] for seat in viewers}


def _sent_to(
    game: AnyGame, board: WebBoard[Any, Any], position: Position, seat: int | None
) -> Iterator[bytes]:
    view = game.view(position.state, seat)
    setting = board.setting(view, reader(game, position).say)
    yield _json("setting", setting and setting.data)
    yield _whole(board, "view", purely(board.view, view))
    for event in position.events:
        if event.audience in (EVERYONE, seat):
            yield _json("fact", purely(board.fact, event.fact))
    if seat is not None and (moves := position.moves[seat]):
        odds = purely(board.odds, view, moves)
        strays = sorted(set(odds) - set(moves)) if board.lists_moves else []
        require(not strays, f"The `web_board` has `odds` for {strays}, which are not legal moves.")
        yield _whole(board, "odds", odds)


def _whole(board: WebBoard[Any, Any], method: str, data: object) -> bytes:
    require(
        not board.sends_changes or (isinstance(data, dict) and not _has_none(data)),
        f"The `web_board` has `sends_changes`, so its `{method}` must be a dict that holds no "
        f"None, which would stand for a key that has gone.\nIt is {data}",
    )
    return _json(method, data)


def _has_none(data: object) -> bool:
    return data is None or (isinstance(data, dict) and any(map(_has_none, data.values())))


def _json(method: str, data: object) -> bytes:
    try:
        return msgspec.json.encode(data)
    except (TypeError, msgspec.MsgspecError) as error:
        raise AssertionError(f"The `web_board`'s `{method}` makes no JSON: {error}.") from None
