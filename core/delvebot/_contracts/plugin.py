"""What plugins add to a chat, and what they learn about its games."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from delvebot._contracts.game import Game, OptionValue
from delvebot._contracts.incoming import Chat, User
from delvebot._contracts.storage import Storage
from delvebot._contracts.text import Text


@dataclass(frozen=True, slots=True)
class Request:
    """Someone's use of a command. `words` is what followed its name."""

    chat: Chat
    """The whole group, by its first id, so that its topics and upgrades are all one chat."""
    user: User
    """Their name is short and printable. Show it as `Span(name, "name")`."""
    words: str
    storage: Storage
    game: str | None
    """The game that `words` begin by naming, or else that of the chat's last table."""
    games: Mapping[str, Game[Any, Any, Any]]
    """Each installed game, by its id."""


@dataclass(frozen=True, slots=True)
class Command:
    """A chat command. `run` returns the reply, and may run twice for one request."""

    name: str
    summary: Text
    run: Callable[[Request], Awaitable[Text]]


class Player(Struct, frozen=True):
    """A person on a network."""

    network: str
    id: str


class Finisher(Struct, frozen=True):
    """A seat at a game's end. `player` is None for a computer, also in a kicked player's place."""

    name: str
    player: Player | None
    won: bool
    stayed: bool = True
    """False if the player had left or was away, so that a computer finished for them."""


class Ending(Struct, frozen=True):
    """A game that is over. `id` is the same each time that it is delivered."""

    id: str
    game: str
    options: Mapping[str, OptionValue]
    chats: tuple[Chat, ...]
    """As in `Request.chat`."""
    seats: tuple[Finisher, ...]
    summary: Mapping[str, Any]
    stopped: bool
