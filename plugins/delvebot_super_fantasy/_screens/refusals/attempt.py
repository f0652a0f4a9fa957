"""Reads typed words as an attempt at a move, and finds what they name."""

import re
from typing import NamedTuple

from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._grid import Square, distance, named
from delvebot_super_fantasy._rules.combat import FISTS
from delvebot_super_fantasy._rules.state import Hero, Monster, State
from delvebot_super_fantasy._screens.position import Position

_SQUARE = re.compile(r"[a-z][0-9]{1,2}")
_NUMBER = re.compile(r"[0-9]{1,3}")
_FILLERS = frozenset(("the", "to", "at", "on", "with", "dice", "die"))
_MOST_NAMES = 3


class Attempt(NamedTuple):
    """Typed words, taken apart into a verb, names and a number of dice."""

    verb: str
    names: list[str]
    dice: int | None

    def name(self, place: int = 0) -> str:
        return self.names[place] if place < len(self.names) else ""


def read(state: State, typed: str) -> Attempt | None:
    """None if any word after the first names nothing in this game, as in "go away"."""
    verb, *words = typed.split() or [""]
    numbers = [int(word) for word in words if _NUMBER.fullmatch(word)]
    names = [word for word in words if word not in _FILLERS and not _NUMBER.fullmatch(word)]
    content = state.content
    abilities = (each.id for kind in content.heroes.values() for each in kind.abilities)
    known = {*content.heroes, *content.monsters, *content.items, *abilities, *Sort, FISTS.id}
    if len(names) > _MOST_NAMES or len(numbers) > 1:
        return None
    if all(word in known or re.fullmatch(r"[a-z][0-9]{0,2}", word) for word in names):
        return Attempt(verb, names, numbers[0] if numbers else None)
    return None


def is_square(word: str) -> bool:
    return bool(_SQUARE.fullmatch(word))


def square(state: State, word: str) -> Square | None:
    rows = state.content.mission.map
    on_map = is_square(word) and 1 <= int(word[1:]) <= len(rows)
    return named(word) if on_map and ord(word[0]) - ord("a") < len(rows[0]) else None


def monster(position: Position, attempt: Attempt) -> Monster | None:
    """By letter or square, or the nearest of a kind."""
    state = position.state
    word = attempt.name()
    if word in state.content.monsters and len(attempt.name(1)) == 1:
        word = attempt.name(1)
    at = square(state, word)
    found = (
        each
        for each in state.monsters
        if word in (each.letter, each.kind.id) or (at is not None and each.body >> at & 1)
    )
    return min(found, key=lambda each: distance(each.at, position.hero.at), default=None)


def thing(position: Position, attempt: Attempt) -> Thing | None:
    """By any of its squares, or the nearest of a sort."""
    word = attempt.name(1) if is_square(attempt.name(1)) else attempt.name()
    at = square(position.state, word)
    found = (each for each in position.state.things if at in each.squares or word == each.sort)
    return min(found, key=lambda t: (t.done, distance(t.at, position.hero.at)), default=None)


def hero(state: State, word: str) -> Hero | None:
    return next((each for each in state.heroes if each.kind.id == word), None)
