"""The board: a map, its caption, and pages of choices."""

from collections.abc import Callable
from dataclasses import replace

from delvebot import Screen
from delvebot_super_fantasy._picture import picture
from delvebot_super_fantasy._rules.state import State
from delvebot_super_fantasy._screens import menus, numbered, plan_buttons, sheets
from delvebot_super_fantasy._screens.action import action
from delvebot_super_fantasy._screens.first import first_page, move_ending
from delvebot_super_fantasy._screens.page import Page
from delvebot_super_fantasy._screens.position import Position

# A page's name is one of these words, and then what it is given. None means no such page.
_AT_ANY_TIME: dict[str, Callable[[State, str], Page | None]] = {
    "more": menus.more,
    "heroes": sheets.heroes,
    "hero": sheets.hero,
    "monsters": sheets.monsters,
    "monster": sheets.monster,
    "mission": sheets.mission,
    "map": sheets.whole_map,
}
_IN_A_TURN: dict[str, Callable[[Position, str], Page | None]] = {
    "do": action,
    "plan": plan_buttons.page,
    "reach": menus.reach,
    "walk": menus.walks,
    "abilities": menus.abilities,
    "items": menus.items,
    "item": menus.item,
    "use": menus.targets,
}


def board(state: State, page: str, *, brief: bool = False) -> Screen:
    """With `brief`, for a chat where choices are numbered lines."""
    shown = named_page(state, page) or first_page(state, brief=brief)
    rows = numbered.rows(shown.rows) if brief else shown.rows
    drawn = picture(state, marked=shown.marked, whole=shown.whole_map or not state.round)
    return Screen(shown.text, rows, replace(drawn, need="high") if shown.whole_map else drawn)


def seat_page(state: State, seat: int) -> str:
    for hero in state.heroes:
        if hero.seat == seat:
            return f"hero {hero.kind.id}"
    return "heroes"


def named_page(state: State, page: str) -> Page | None:
    word, _space, rest = page.partition(" ")
    if state.result:
        return None
    if word in _AT_ANY_TIME:
        return _AT_ANY_TIME[word](state, rest)
    if not state.turn:
        return None
    position = Position(state)
    if word == "go" and position.turn.steps and rest.isdigit():
        return move_ending(position, rest)
    if word in _IN_A_TURN and not position.has_open_question:
        return _IN_A_TURN[word](position, rest)
    return None
