"""What a plugin needs to show tables on web pages."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Protocol

from delvebot._contracts.game import Blank, Choice
from delvebot._contracts.http import Http
from delvebot._contracts.stage import Beat, Stage
from delvebot._contracts.text import Span, Text
from delvebot._contracts.transport import Message


class Denied(Exception):
    """The core will not open a table or a window. `text` tells a player what to do."""

    def __init__(self, text: Text) -> None:
        super().__init__()
        self.text = text


@dataclass(frozen=True, slots=True, kw_only=True)
class Frame:
    """All that one viewer is shown of a table, at one moment."""

    table: str
    step: int
    language: str
    spell: Callable[[Text], list[Span]]
    """Words this frame's texts. It stays equal while the language and the names do."""
    title: Text
    text: Text
    choices: Sequence[Sequence[Choice]] = ()
    blanks: Sequence[Blank] = ()
    commands: Sequence[Choice] = ()
    page: str = ""
    stage: Stage | None = None
    picture: bytes | None = None
    """A PNG, where there is no stage."""
    picture_text: Text = ""
    hand: "Text | None" = None
    beats: Sequence[Beat] = ()
    """What has led here from the last frame."""
    story: Sequence[Sequence[Span]] = ()
    """The passages that are new since this table's last frame."""
    awaited: bool = False
    seconds: float | None = None
    """Left on the turn clock."""
    length: int = 0
    """The moves of a game that is over, and so can be reviewed."""
    reviewed: int | None = None
    """How many of them a review has made."""


class Window(Protocol):
    """One open page's hold on a table, and on its rematches."""

    def frames(self) -> AsyncIterator[Frame]:
        """The present frame, and the newest after each change. Raises `Denied` as the key ends."""

    def turn(self, page: str) -> None:
        """Show another page of the board, to this viewer alone."""

    def review(self, moves: int | None) -> None:
        """Show a game that is over as it stood after so many moves, or with None its end."""

    async def act(self, input_id: str, table: str, step: int, move: str) -> Sequence[Message]:
        """Make a frame's choice, once for each `input_id`. Gives the answers for this viewer."""


class Tables(Protocol):
    """The core, as a site sees it."""

    def open(self, key: str) -> AbstractAsyncContextManager[Window]:
        """While a seat's window is open, its chat is spared the messages. Raises `Denied`."""

    async def key_for(self, network: str, proof: str) -> str:
        """A new key, for a player whom their network vouches for. Raises `Denied`."""


class Site(ABC):
    """Web pages that show tables. The core hands out the keys, and keeps only their digests."""

    command: str
    """The chat command that sends a link. A game's move or a plugin's command wins over it."""
    summary: Text
    label: Text
    """Of the button under each board."""
    key_seconds: int

    @abstractmethod
    async def link(self, key: str) -> str:
        """The address that opens a page with this key."""

    @abstractmethod
    async def serve(self, tables: Tables, http: Http) -> None:
        """Until cancelled. Raise `SetupError` for a wrong setting."""
