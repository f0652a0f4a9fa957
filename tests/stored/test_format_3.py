"""What came with format 3: links, side tables, pauses, seasons, bars, sign-ins and the daily."""

import re
import time
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from delvebot import Player
from delvebot._store.bars import BarStore
from delvebot._store.plugin_storage import PluginStorage
from delvebot_club._daily import tries
from tests.community.steps import table_of
from tests.stored import samples
from tests.stored.playing import figures
from tests.web.pages import open_web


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


async def test_a_link_and_a_browser_sign_in_and_get_the_story(redis_url, folder):
    keys = samples.expected(folder)["web_keys"]
    async with open_web(redis_url, plugins=samples.PLUGINS, random=Random(0)) as web:
        await samples.restore(web.club, folder)
        linked, browser = await web.open(keys["seat"]), await web.open(keys["browser"])
        assert linked.story
        home = await browser.home()
        assert (home["name"], len(home["chats"])) == ("Ann", 2)
        assert [each["table"] for each in home["tables"]] == [linked.frame["table"]]


async def test_the_daily_keeps_its_results_par_and_spent_tries(club, folder):
    answers = samples.expected(folder)["answers"]
    club.skipped += 120  # A reply that was given a moment ago is not repeated.
    for asked in answers["daily"][0], *answers["par"]:
        person = samples.person_from(club, asked["person"])
        await person.type("daily")
        assert figures(person.screen.last) == figures(asked["answer"])
        assert re.search(r"Par is \d+", answers["par"][0]["answer"])[0] in person.screen.last

    _ann, forgotten = samples.people_of(club, folder, "evening")
    await forgotten.in_private.type("daily play")
    assert "You have had your try" in forgotten.in_private.screen.last


async def test_a_beginning_that_waited_reaches_its_plugin(club, folder):
    (ann,) = samples.people_of(club, folder, "beginning")
    storage, player = PluginStorage(club.database, "club"), Player("plain", ann.user.id)
    (claimed,) = (await tries.read(storage, player)).tries.values()
    await club.wait(31)

    (begun,) = (await tries.read(storage, player)).tries.values()
    assert claimed.began_at is None
    assert begun.began_at < samples.expected(folder)["written_at"]


@pytest.mark.slow  # Every other table's clock runs out meanwhile.
async def test_the_daily_is_posted_at_its_minute_in_its_zone(club, folder):
    ann, _bob = samples.people_of(club, folder, "evening")
    now = datetime.fromtimestamp(time.time(), ZoneInfo("Europe/Madrid"))
    await club.wait(now.replace(hour=18, minute=29, second=0).timestamp() - time.time())
    for seconds, is_posted in (1, False), (4, True):
        for _sweep in range(20):  # Each starts only a few of the jobs that are due.
            await club.wait(seconds)
        assert any("Play today's dungeon" in text for text in ann.screen.texts) == is_posted
