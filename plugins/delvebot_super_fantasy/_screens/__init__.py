"""The board: a map, its caption, and pages of choices."""

from collections.abc import Callable

from delvebot import Screen
from delvebot_super_fantasy._picture import picture
from delvebot_super_fantasy._rules.state import State
from delvebot_super_fantasy._screens import menus, sheets
from delvebot_super_fantasy._screens.action import action
from delvebot_super_fantasy._screens.first import first_page, move_ending
from delvebot_super_fantasy._screens.page import Page
from delvebot_super_fantasy._screens.position import Position

# A page's name is one of these words, and then what it is given. None means no such page.
_AT_ANY_TIME: dict[str, Callable[[State, str], Page | None]] = {
    "heroes": sheets.heroes,
    "hero": sheets.hero,
}
_ON_THE_MAP: dict[str, Callable[[State, str], Page | None]] = {
    "more": menus.more,
    "monsters": sheets.monsters,
    "monster": sheets.monster,
    "mission": sheets.mission,
}
_IN_A_TURN: dict[str, Callable[[Position, str], Page | None]] = {
    "do": action,
    "reach": menus.reach,
    "walk": menus.walks,
    "abilities": menus.abilities,
    "items": menus.items,
    "item": menus.item,
    "use": menus.targets,
}


def board(state: State, page: str) -> Screen:
    shown = _named_page(state, page) or first_page(state)
    return Screen(shown.text, shown.rows, picture(state, marked=shown.marked))


def _named_page(state: State, page: str) -> Page | None:
    word, _space, rest = page.partition(" ")
    turn = state.turn
    if turn and turn.steps:
        return move_ending(Position(state), rest) if word == "go" and rest.isdigit() else None
    if state.result or (turn and (turn.found or state.heroes[turn.seat].improvements)):
        return None
    if word in _AT_ANY_TIME:
        return _AT_ANY_TIME[word](state, rest)
    if word in _ON_THE_MAP and state.round:
        return _ON_THE_MAP[word](state, rest)
    if word in _IN_A_TURN and turn:
        return _IN_A_TURN[word](Position(state), rest)
    return None
