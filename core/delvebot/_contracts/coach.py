"""What a game can teach its players once it is over."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from delvebot._contracts.text import Text

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


@dataclass(frozen=True, slots=True)
class Decision(Generic[ViewT]):
    """A `move` that a player picked from several `moves`, and all that they knew then."""

    number: int
    """How many moves the game had had before it."""
    view: ViewT
    moves: Sequence[str]
    move: str


@dataclass(frozen=True, slots=True)
class Lesson:
    """Praise for the `Decision` with this `number`, or what was wrong with it."""

    number: int
    title: Text
    """A few words, which also label a button."""
    text: Text
    is_mistake: bool


class Coach(ABC, Generic[StateT, ViewT]):
    """Looks back on a game that has ended. Its methods run off the event loop."""

    @abstractmethod
    def review(self, decisions: Sequence[Decision[ViewT]]) -> Sequence[Lesson]:
        """A few lessons, or none, from one seat's own decisions."""

    @abstractmethod
    def chances(self, state: StateT) -> Sequence[float]:
        """Each seat's chance of winning, from 0 to 1, for the chart under a browser's replay."""
