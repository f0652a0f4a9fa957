"""A game's own board in the browser."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from importlib.resources.abc import Traversable
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from msgspec import Struct

from delvebot._contracts.stage import Art
from delvebot._contracts.text import Text

ViewT = TypeVar("ViewT")
FactT = TypeVar("FactT")


class WebSetting(Struct, frozen=True):
    """What seldom changes at one table, such as its map: any JSON, and more `art`."""

    data: object
    art: Mapping[str, Art] = {}


class WebBoard(ABC, Generic[ViewT, FactT]):
    """The browser draws. The server sends it meaning, as anything that msgspec makes JSON of."""

    files: Traversable
    """A folder with `board.js`, `board.css`, and the modules that they import."""
    words: Mapping[str, Text] = MappingProxyType({})
    """The board's own, by name. It fills in their `{placeholders}` itself."""
    art: Mapping[str, Art] = MappingProxyType({})
    sends_changes: bool = False
    """For a large `view` and `odds`: only what differs is sent. They are dicts, with no None."""
    lists_moves: bool = True
    """False if `odds` tells the board its moves in a shorter way, under any keys."""
    takes_signals: bool = False
    """Whether a seat's `shell.signal` reaches every window at the table, onlookers' too."""

    def setting(self, view: ViewT, say: Callable[[Text], str]) -> WebSetting | None:
        """It is sent once, and again when its key or the viewer's language changes."""
        return None

    def setting_key(self, view: ViewT) -> Hashable:
        return None

    @abstractmethod
    def view(self, view: ViewT) -> object:
        """It is made at each move for each viewer, so keep it small and quick."""

    @abstractmethod
    def fact(self, fact: FactT) -> object:
        """For those whom its event was for."""

    def odds(self, view: ViewT, moves: Sequence[str]) -> Mapping[str, object]:
        """What to show of a legal move before it is made. The board holds no rules."""
        return {}

    def face_up(self, state: Any) -> ViewT | None:
        """A view with no secrets, for the replay of a game that is over. It gets every fact too.

        With None, each viewer's replay shows what they saw.
        """
        return None
