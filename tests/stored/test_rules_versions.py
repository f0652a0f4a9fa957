"""A table goes on by the rules that it began with, and a new one begins with today's."""

import pytest

from delvebot_super_fantasy._content.house_rules import RULES_VERSION
from delvebot_super_fantasy._missions.catalogue import missions
from tests.stored import futures, samples
from tests.stored.playing import play, state_of

FOLDER = samples.SETS / "23a6717"


@pytest.fixture
def folder():
    return FOLDER


@pytest.fixture
def own_missions(monkeypatch):
    monkeypatch.setenv("DELVEBOT_MISSIONS_DIR", str(FOLDER))
    missions.cache_clear()
    yield
    missions.cache_clear()


async def test_the_same_moves_and_luck_end_each_table_as_they_did_in_the_release(club, find):
    stored = samples.load(FOLDER / "futures.msgpack.gz")
    assert stored["super-fantasy/own"]["end"]["content"]["rules"] == 1

    for name, future in stored.items():
        table, _host = await find(*name.split("/"))
        end = futures.follow(club.plugins.games[table.game], state_of(club, table), future)
        assert list(samples.losses(future["end"], end, name)) == []


async def test_a_table_under_version_1_is_finished_without_its_mission_file(club, find):
    before, ann = await find("super-fantasy", "own")
    await play(club, ann)

    table = await club.table(ann)
    assert table.phase == "finished"
    assert state_of(club, table).content == state_of(club, before).content
    assert state_of(club, table).content.rules == 1


async def test_a_lobby_with_a_file_that_has_no_format_begins_under_todays_rules(
    own_missions, club, find
):
    _table, ann = await find("super-fantasy", "own-lobby")
    await ann.type("begin")
    await play(club, ann)

    content = state_of(club, await club.table(ann)).content
    assert (content.mission.id, content.rules) == ("unversioned", RULES_VERSION)
