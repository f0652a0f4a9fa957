"""What plugins add to a chat, and what they learn about its games."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct

from delvebot._contracts.actions import Actions, Reply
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
    id: str
    """The same if the request runs again, so it serves as an action's `once`."""
    place: Chat
    """Where it was said, topic and all: the chat to open a table in, or to post to."""
    actions: Actions
    linked: tuple[Chat, ...] = ()
    """The other groups that `link` has joined to `chat`, on any network, by their first ids."""

    @property
    def community(self) -> tuple[Chat, ...]:
        """`chat` first. Keep a result under its own chat, and show those of them all."""
        return self.chat, *self.linked


@dataclass(frozen=True, slots=True)
class Command:
    """A chat command. `run` returns the reply, and may run twice for one request."""

    name: str
    summary: Text
    run: Callable[[Request], Awaitable["Text | Reply"]]
    """An empty text sends nothing."""
    button: "Text | None" = None
    """The label under which the greeting and each last board offer it."""
    if_taken: Literal["fail", "yield", "append"] = "fail"
    """If another plugin has the name: skip this plugin, skip the command, or add its text."""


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
    joined_late: bool = False
    """The player took this seat over from a computer."""


class Ending(Struct, frozen=True):
    """A game that is over. `id` is the same each time that it is delivered."""

    id: str
    game: str
    options: Mapping[str, OptionValue]
    chats: tuple[Chat, ...]
    """Where it counts, as in `Request.chat`: the one chat that the table was opened in."""
    seats: tuple[Finisher, ...]
    summary: Mapping[str, Any]
    stopped: bool
    tag: str = ""
    """That of the `TablePlan`, if this plugin opened the table."""
    linked: tuple[Chat, ...] = ()
    """As in `Request.linked`."""
    forfeited: bool = False
    """It was won or lost because players gave up, so `summary` is that of an unfinished game."""

    @property
    def community(self) -> tuple[Chat, ...]:
        """As in `Request.community`."""
        return self.chats[0], *self.linked


class OpenedTable(Struct, frozen=True):
    """A lobby that has just been opened, with the people who sit there."""

    id: str
    game: str
    chat: Chat
    """As in `Request.chat`."""
    place: Chat
    players: tuple[Player, ...]

    @property
    def join_command(self) -> str:
        """It takes a seat here from any chat of the community, also if this is a side table."""
        return f"join {self.id[-4:]}"
