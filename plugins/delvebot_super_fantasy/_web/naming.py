"""How the board's data names pieces and squares."""

from typing import TypeAlias

from delvebot_super_fantasy._content.kinds import Ability, Item
from delvebot_super_fantasy._content.mission import Thing
from delvebot_super_fantasy._grid import Square, Squares
from delvebot_super_fantasy._rules.facts import Figure
from delvebot_super_fantasy._rules.state import Hero, Monster, Track

Data: TypeAlias = dict[str, object]


def present(**fields: object) -> Data:
    """Without those that are false, 0 or empty."""
    return {name: value for name, value in fields.items() if value}


def target(what: Thing | Figure | Square) -> str:
    match what:
        case Hero():
            return f"hero {what.seat}"
        case Monster():
            return f"monster {what.letter}"
        case Thing():
            return f"thing {what.at}"
    return f"square {what}"


def source(what: Track | Ability | Item) -> str:
    if isinstance(what, Item):
        return f"item {what.id}"
    return f"ability {what.ability.id if isinstance(what, Track) else what.id}"


def square_set(squares: Squares) -> str:
    return f"{squares:x}"
