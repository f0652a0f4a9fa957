"""What a window may send. `static/types.js` describes each message."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

_Short: TypeAlias = Annotated[str, Meta(max_length=64)]
_Count: TypeAlias = Annotated[int, Meta(ge=0, lt=10**9)]


class Hello(Struct, tag="hello"):
    """The first message: a key, or a network's proof of who has opened the window."""

    key: _Short = ""
    network: _Short = ""
    proof: str = ""
    language: Annotated[str, Meta(pattern=r"^[a-z]{2}\Z")] = "en"
    """For a refusal. A table has its chat's."""


class Act(Struct, tag="act"):
    """A move or a command. `id` is the same when it is sent again."""

    id: _Short
    move: Annotated[str, Meta(pattern=r"^\S[^\n]{0,199}\Z")]
    table: _Short = ""
    step: _Count = 0
    chat: _Short = ""


class Enter(Struct, tag="enter"):
    """Asks for a table's frames."""

    table: _Short


class GoHome(Struct, tag="home"):
    """Asks for the home screen."""

    chat: _Short = ""


class Away(Struct, tag="away"):
    """Says whether the window is out of sight."""

    away: bool


class SignOut(Struct, tag="sign_out"):
    """Ends this browser's key, or all of its person's."""

    everywhere: bool = False


class Turn(Struct, tag="turn"):
    """Asks for another page of the board."""

    page: _Short


class Review(Struct, tag="review"):
    """Asks for a finished game after so many moves, or with None for its end."""

    moves: _Count | None


class SendSignal(Struct, tag="signal"):
    """For the boards of all the windows at the table."""

    value: Annotated[str, Meta(pattern=r"^[ -~]{1,32}\Z")]


class Ping(Struct, tag="ping"):
    """A browser cannot see WebSocket's own pings, and so not that a connection has died."""


Request: TypeAlias = Act | Enter | GoHome | Away | SignOut | Turn | Review | SendSignal | Ping
