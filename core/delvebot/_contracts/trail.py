"""A map of places that are reached in order, which a browser draws for a `Reply`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from delvebot._contracts.game import Choice
from delvebot._contracts.stage import Art
from delvebot._contracts.text import Text

Progress: TypeAlias = Literal["cleared", "next", "locked"]


@dataclass(frozen=True, slots=True)
class Prize:
    """Something that is won, in a few words."""

    art: Art
    text: Text


@dataclass(frozen=True, slots=True)
class Place:
    """A stop on a trail. Its `art` is cut to a circle."""

    title: Text
    art: Art
    progress: Progress
    about: Text = ""
    prizes: Sequence[Prize] = ()
    """What was won there if it is cleared, and else what can be."""
    choice: Choice | None = None
    """Its move is a chat command."""
    status: Text = ""
    """In place of the browser's own word for its `progress`."""


@dataclass(frozen=True, slots=True)
class Trail:
    """Its places in order, and the prizes that are `held` now."""

    places: Sequence[Place]
    held: Sequence[Prize] = ()
