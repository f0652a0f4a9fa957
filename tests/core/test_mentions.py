from dataclasses import replace

import pytest

from delvebot import Span
from delvebot._contracts.incoming import Chat
from delvebot._delivery.planning import Planner
from delvebot._model.posts import Board, Delivered, Note
from delvebot._words.fitting import joined
from tests.core.network import RICH

PEOPLE = [str(number) for number in range(12)]
MENTIONS = [[Span(f"Player {user}", "mention", user)] for user in PEOPLE]


def drafts_of(*posts, most=5):
    planner = Planner(Chat("rich", "g"), replace(RICH, mentions=most), Delivered(), 0, 0)
    plan = planner.plan({str(number): post for number, post in enumerate(posts)})
    return [plan.draft, *plan.after.rest]


def mentioned(drafts):
    return [[span.user for span in draft.spans if span.style == "mention"] for draft in drafts]


@pytest.mark.parametrize("gap", [", ", "\n"])
def test_a_note_is_split_so_that_each_mention_notifies(gap):
    note = Note(joined("\n", [[Span("Come!")], joined(gap, MENTIONS)]))
    drafts = drafts_of(note)
    assert mentioned(drafts) == [PEOPLE[:5], PEOPLE[5:10], PEOPLE[10:]]
    assert drafts[0].spans[0].text.startswith("Come!")
    assert mentioned(drafts_of(note, most=0)) == [PEOPLE]


def test_the_two_of_a_line_stay_together():
    pairs = [joined(" v ", MENTIONS[first : first + 2]) for first in range(0, 12, 2)]
    drafts = drafts_of(Note(joined("\n", pairs)))
    assert mentioned(drafts) == [PEOPLE[:4], PEOPLE[4:8], PEOPLE[8:]]


def test_mentions_that_a_board_cannot_carry_go_before_it():
    *calls, board = drafts_of(Note(joined(", ", MENTIONS), "aside"), Board("t", 1, [Span("Board")]))
    assert mentioned([*calls, board]) == [PEOPLE[:5], PEOPLE[5:10], PEOPLE[10:]]
    assert board.spans[0].text.startswith("Board")
    assert board.place == "instead"
