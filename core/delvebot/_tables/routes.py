"""Finds the button for a move among a board's pages."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from delvebot._contracts.game import Choice, Screen
from delvebot._contracts.text import Text
from delvebot._tables.screens import screen_for
from delvebot._tables.session import TableSession
from delvebot._tables.viewers import Viewer

_MOST_PAGES = 60  # A game may make up any number, and they are made on the event loop.


@dataclass(frozen=True)
class Route:
    """A button's label, and the choices that lead from the first page to its own."""

    label: Text
    turns: Sequence[Choice] = ()

    @property
    def page(self) -> str:
        return page_opened_by(self.turns[-1]) if self.turns else ""


def route_to(session: TableSession, viewer: Viewer, move: str) -> Route | None:
    """It looks first at pages that are named like the move, and then at the seat's own."""
    words = set(move.split())
    order = count()
    ahead: list[tuple[tuple[int, ...], list[Choice]]] = [((), [])]
    seen = {""}
    for _look in range(_MOST_PAGES):
        if not ahead:
            break
        _rank, turns = heapq.heappop(ahead)
        screen = screen_for(session, viewer, page_opened_by(turns[-1]) if turns else "")
        if label := label_on(screen, move):
            return Route(label, turns)
        for choice in (choice for row in screen.choices for choice in row):
            if opens_page(choice) and page_opened_by(choice) not in seen:
                seen.add(page_opened_by(choice))
                likeness = len(words.intersection(page_opened_by(choice).split()))
                rank = -likeness, choice.seat is None, len(turns), next(order)
                heapq.heappush(ahead, (rank, [*turns, choice]))
    return None


def label_on(screen: Screen, move: str) -> "Text | None":
    """With the heading of its row, if that begins with a page."""
    for row in screen.choices:
        for choice in row:
            if choice.move == move:
                return [row[0].label, " ", choice.label] if opens_page(row[0]) else choice.label
    return None


def opens_page(choice: Choice) -> bool:
    return choice.move.startswith("page ")


def page_opened_by(choice: Choice) -> str:
    return choice.move.removeprefix("page ")
