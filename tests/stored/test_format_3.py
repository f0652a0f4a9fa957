"""What came with format 3: links, side tables, pauses, seasons and bars."""

import pytest

from delvebot import Player
from delvebot._store.bars import BarStore
from tests.community.steps import table_of
from tests.stored import samples
from tests.stored.playing import figures


@pytest.fixture
def folder():
    return samples.SETS / "format-3"


async def test_linked_groups_get_the_same_answers(club, folder):
    club.skipped += 120  # A reply that was given a moment ago is not repeated.
    for asked in samples.expected(folder)["answers"]["linked"]:
        person = samples.person_from(club, asked["person"])
        await person.type(asked["command"])
        assert figures(person.screen.last) == figures(asked["answer"])


async def test_a_paused_side_table_goes_on_for_its_players_and_its_onlooker(club, folder):
    ann, _bob, cat = samples.people_of(club, folder, "linked")
    (guest,) = samples.people_of(club, folder, "linked-guests")
    assert (await table_of(club, ann)).paused
    for person in (ann, guest):
        await person.in_private.type("resume")

    table = await table_of(club, ann)
    assert (table.paused, table.is_side) == (False, True)
    assert table.settings["timezone"] == "Europe/Madrid"
    assert "The game goes on" in cat.in_private.screen.last


async def test_a_bar_holds(club):
    assert list(await BarStore(club.database).read()) == [Player("plain", "barred")]
