"""One way to use a power."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from delvebot_super_fantasy._content.mission import Thing
from delvebot_super_fantasy._grid import Square, name
from delvebot_super_fantasy._rules.facts import Figure
from delvebot_super_fantasy._rules.play import Play
from delvebot_super_fantasy._rules.state import Hero, Monster


class Aim(NamedTuple):
    """A target for a power, the word that names it, and what using it there does."""

    word: str
    target: Thing | Figure | Square | None
    do: Callable[[Play], None]


Aims: TypeAlias = Iterator[Aim]


def at(target: Thing | Figure | Square | None, do: Callable[[Play], None]) -> Aim:
    match target:
        case Monster():
            return Aim(target.letter, target, do)
        case Hero():
            return Aim(target.kind.id, target, do)
        case Thing():
            return Aim(name(target.at), target, do)
    return Aim("" if target is None else name(target), target, do)
