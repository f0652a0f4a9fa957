"""Rows of buttons as numbered lines, where the name of an action must not have a number."""

from collections.abc import Iterable
from dataclasses import replace

from delvebot import Choice
from delvebot_super_fantasy._screens.page import Row
from delvebot_super_fantasy._words import _

# Chats have reactions for the numbers up to 10.
END_TURN = 9
MORE_OR_BACK = 10


def rows(button_rows: Iterable[Row]) -> list[Row]:
    return [_with_details(row) if _is_action(row) else row for row in button_rows]


def best_rows(button_rows: Iterable[Row]) -> list[Row]:
    """As many as have a number below End turn's. More leads to the rest."""
    kept: list[Row] = []
    for row in button_rows:
        short = _named(row[0], _fewest_and_most(row[1:])) if _is_action(row) else row
        if sum(map(len, kept)) + len(short) < END_TURN:
            kept.append(short)
    return kept


def _is_action(row: Row) -> bool:
    """An action's own page, and then some numbers of dice."""
    opens_action = row[0].move.startswith(("page do ", "page plan "))
    return opens_action and len(row) > 1 and not row[1].move.startswith("page ")


def _fewest_and_most(rolls: Row) -> Row:
    return [rolls[0], rolls[-1]] if len(rolls) > 1 else rolls


def _with_details(row: Row) -> Row:
    return [*_named(row[0], row[1:]), replace(row[0], label=_("other dice…"))]


def _named(action: Choice, rolls: Row) -> Row:
    first, *others = rolls
    return [replace(first, label=[action.label, ": ", first.label]), *others]
