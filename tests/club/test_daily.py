import time

import pytest

import delvebot_club
from delvebot import Player, User, say
from delvebot._model.formats import decode
from delvebot.testing.plugins import MemoryActions, MemoryStorage, ask
from delvebot_club import _daily
from delvebot_club._dungeon_of_the_day import DAY, today
from tests.club.playing import ending, play_out


@pytest.fixture(autouse=True)
def at_noon(monkeypatch):
    """So that no test spans midnight. It comes before the club's own clock."""
    real_time = time.time
    offset = DAY / 2 - real_time() % DAY
    monkeypatch.setattr(time, "time", lambda: real_time() + offset)


async def begun_mission(club, person):
    await person.type("daily play", "begin")
    table = await club.table(person)
    return decode(table.state, club.plugins.games[table.game].state_type).content.mission


async def end(storage, *args, **how):
    for _delivery in range(2):
        await delvebot_club.delvebot_game_ended(ending(*args, **how), storage, MemoryActions())


async def test_everyone_gets_the_same_dungeon_until_the_next_day(club):
    here = await begun_mission(club, club.rich.person("Ann"))
    there = await begun_mission(club, club.plain.person("Bob").in_private)
    club.skipped += DAY
    tomorrow = await begun_mission(club, club.rich.person("Cyd", group="other"))
    assert here.map == there.map != tomorrow.map


async def test_a_try_ends_with_lines_to_share_and_a_place_on_the_leaderboard(club, network):
    ann = network.person("Ann")
    await ann.type("start")
    assert "More ways" in str(ann.screen.calls[-1])
    await ann.type("club", "daily", "daily play", "option mission=pantry", "new welcome", "begin")
    await play_out(club, [ann])
    assert (await club.table(ann)).options["mission"] == "random"
    assert "🟨🟨" in ann.screen.last
    assert "Go on" in str(ann.screen.calls[-1])

    await ann.type("daily")
    assert "Ann · " in ann.screen.last
    await ann.type("export", "daily play", "begin", "stop", "daily")
    assert ann.screen.last.count("Ann · ") == 1


async def test_only_a_first_try_counts_and_the_most_spare_rounds_lead():
    storage, tag = MemoryStorage(), f"daily {today()}"
    await end(storage, tag, won=False, rounds=3)
    await end(storage, tag, players=("ann", "bob"), number=2, rounds_left=2)
    await end(storage, tag, players=("cyd",), number=3, rounds_left=4)
    card = say((await ask(_daily.COMMAND, storage=storage)).text)
    assert "🟨🟨🟥\n🧍 · lost" in card
    assert (
        "🥇 Cyd · won with 3 rounds to spare\n🥈 Bob · won with 1 round to spare\n• Ann · lost"
        in card
    )
    assert "practice" in say(await _daily.remark(ending(tag, number=4), storage))


@pytest.mark.parametrize(("days_ago", "streak"), [((2, 1, 0), "3 days"), ((4, 3, 1, 0), "2 days")])
async def test_a_streak_counts_days_in_a_row(days_ago, streak):
    storage = MemoryStorage()
    for ago in days_ago:
        await end(storage, f"daily {today() - ago}", number=ago)
    assert f"🔥 {streak} in a row" in say((await ask(_daily.COMMAND, storage=storage)).text)


async def test_forgetting_leaves_nothing_that_names_a_player():
    storage = MemoryStorage()
    await end(storage, f"daily {today()}", players=("ann", "bob"), difficulty="epic")
    for command in delvebot_club.delvebot_commands():
        await ask(command, storage=storage)
        await ask(command, "join", storage=storage, user=User("bob", "Bob"))
    assert b"Ann" in b"".join(filter(None, storage._values.values()))

    await delvebot_club.delvebot_forget(Player("test", "ann"), storage)
    left = repr({key: value for key, value in storage._values.items() if value})
    assert "Bob" in left
    assert "ann" not in left.lower()


async def test_an_admin_can_have_it_posted_once_each_morning_until_nobody_plays(club, network):
    ann = network.person("Ann")
    await ann.type("daily on")
    assert "Only an admin" in ann.screen.last
    network.admins.add("ann")
    await ann.type("daily on 25", "daily on 6:00")

    def mornings():
        return [text for text in ann.screen.texts if text.startswith("☀️")]

    await club.wait(17.9 * 3600)
    assert not mornings()
    for _day in range(16):
        await club.wait(0.2 * 3600)
        await club.wait(23.8 * 3600)
    assert len(set(mornings())) == len(mornings()) == 14
    assert "two weeks" in mornings()[-1]
    assert not await club.redis.keys("*schedule")
