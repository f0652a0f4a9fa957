"""The daily dungeon at real tables."""

import asyncio
import time
from collections import Counter

import pytest

from delvebot._model.formats import decode
from delvebot_club._daily.dates import DAY, HOUR, date_of, today
from tests.club.playing import open_tables, play_out


@pytest.fixture(autouse=True)
def at_noon(monkeypatch):
    """So that no test spans midnight. It comes before the club's own clock."""
    real_time = time.time
    offset = DAY / 2 - real_time() % DAY
    monkeypatch.setattr(time, "time", lambda: real_time() + offset)


async def table_of(club, person):
    (table,) = await open_tables(club, [person])
    return table


async def begun_map(club, person, *commands):
    await person.type(*commands or ["daily play"])
    table = await table_of(club, person)
    return decode(table.state, club.plugins.games[table.game].state_type).content.mission.map


async def card(club, person, command="daily"):
    await club.wait(61)  # A reply that was given a moment ago is not repeated.
    await person.type(command)
    return person.screen.last


async def test_a_date_has_one_dungeon_and_turns_at_the_players_own_midnight(club):
    ann, bob, cyd, dan, eve = map(club.rich.person, ["Ann", "Bob", "Cyd", "Dan", "Eve"])
    club.rich.admins.add("ann")
    first = await begun_map(club, club.plain.person("Zoe").in_private)
    await ann.type("settings timezone=Auckland")
    await bob.in_private.type("settings timezone=London")
    await cyd.type("help")
    second = await begun_map(club, ann)
    assert second != first == await begun_map(club, bob)
    assert await begun_map(club, cyd.in_private) == second
    assert await begun_map(club, dan.in_private) == first
    club.skipped += DAY
    assert await begun_map(club, eve.in_private) == second


async def test_a_try_is_one_tap_and_ends_with_lines_to_share(club, network):
    ann = network.person("Ann")
    await ann.type("start")
    assert "More ways" in str(ann.screen.calls[-1])
    await ann.type("club", "daily", "daily play")
    await club.wait(5 * HOUR)
    assert not (await table_of(club, ann)).moves
    await play_out(club, [ann])
    await club.wait(1)
    (told,) = (text for text in ann.in_private.screen.texts if "One sign a round" in text)
    share = told.partition("\n\nOne sign")[0].rpartition("\n\n")[2]
    _title, story, *_more, verdict = share.splitlines()
    assert len(set(story)) > 1
    assert "points" in verdict
    assert "Today's results" in str(ann.in_private.screen.calls)
    assert (await card(club, ann)).startswith(f"Ann:\n{share}\n\n🥇 Ann · ")


async def test_taps_at_once_and_from_any_chat_lead_to_one_table(club):
    ann, elsewhere = club.rich.person("Ann"), club.rich.person("Ann", "other")
    await asyncio.gather(*(each.type("daily play") for each in (ann, elsewhere, ann.in_private)))
    table = await table_of(club, ann)
    await elsewhere.type("daily party")
    await ann.in_private.type("daily play")
    assert (await table_of(club, ann)).id == table.id
    assert list(ann.in_private.screen.messages.values())[-1].awaited is not None


@pytest.mark.parametrize("end", ["stop", "resign", "leave", "forgetme"])
async def test_nothing_gives_a_second_try(club, end):
    ann = club.rich.person("Ann").in_private
    await ann.type("daily play", end)
    if end == "forgetme":
        await ann.tap("Erase them")
        await ann.type("stop")
        await club.wait(1)
        for key in await club.redis.keys("*:plugin:club:*"):
            assert b"ann" not in (key + str(await club.redis.dump(key)).encode()).lower()
    else:
        assert "Today's results" in str(ann.screen.calls[-1])
    for command in "daily play", "daily party":
        assert "You have had your try" in await card(club, ann, command)
    assert len(await club.redis.keys("*:table:*")) == 1


async def test_a_try_that_cannot_be_opened_is_not_spent(club):
    club.settings["tables_a_user"] = 1
    await club.start()
    ann = club.rich.person("Ann").in_private
    await ann.type("new welcome", "daily play")
    assert "Leave one first" in ann.screen.last
    await ann.type("stop", "daily play")
    assert (await table_of(club, ann)).phase == "playing"


async def test_the_group_hears_of_a_tap_only_if_the_board_cannot_reach_the_player(club, network):
    ann, bob = network.person("Ann"), network.person("Bob")
    await ann.type("daily play")
    assert not ann.screen.calls
    network.unreachable.add("bob")
    await bob.type("daily play")
    assert "in our private chat" in bob.screen.last


@pytest.mark.slow
async def test_however_many_finish_the_group_gets_three_posts_a_day_and_none_after_off(club):
    ann = club.rich.person("Ann")
    club.rich.admins.add("ann")
    await club.wait(12 * HOUR + 60)

    async def a_day_of_finishers(day):
        before = len(ann.screen.calls)
        for hour in range(24):
            person = club.rich.person(f"P{day}x{hour}")
            await person.type("daily play")
            await person.in_private.type("stop")
            await club.wait(HOUR)
        return Counter(how for how, _message in ann.screen.calls[before:])

    calls = await a_day_of_finishers(1)
    assert calls["send"] == 3
    assert 0 < calls["edit"] < 24
    await ann.type("daily off")
    assert not await a_day_of_finishers(2)


async def test_old_tries_make_room(club):
    ann = club.rich.person("Ann")
    for _day in range(5):
        await ann.type("daily play")
        club.skipped += DAY
    assert len(await open_tables(club, [ann])) == 3


async def gather(club, command, host, guest):
    await host.type(command)
    await guest.type(f"join {(await table_of(club, host)).tag}")
    await host.in_private.type("addbot", "begin")
    await club.wait(1)
    return await table_of(club, host)


async def test_a_party_has_no_computers_and_is_listed_apart(club):
    ann, bob = club.plain.person("Ann"), club.plain.person("Bob")
    assert len((await gather(club, "daily party", ann, bob)).seats) == 2
    assert "has begun" in await card(club, bob.in_private, "daily play")
    await play_out(club, [ann, bob], "random")
    assert "👥 Ann, Bob · " in await card(club, ann)
    assert "Ann" not in await card(club, ann, "daily week")


async def test_practice_is_of_past_dates_and_of_todays_after_the_try(club):
    ann = club.rich.person("Ann").in_private
    yesterdays = await begun_map(club, club.rich.person("Zed"))
    club.skipped += DAY
    assert "once your try has ended" in await card(club, ann, f"daily practice {date_of(today())}")
    for words in date_of(today() + 1), "soup":
        assert "Give a weekday" in await card(club, ann, f"daily practice {words}")
    assert await begun_map(club, ann, "daily practice yesterday", "addbot", "begin") == yesterdays
    await ann.type("stop")
    todays = await begun_map(club, ann)
    await ann.type("stop")
    assert await begun_map(club, ann, "daily practice", "begin") == todays
    await ann.type("resign")
    assert "That was practice" in ann.screen.last


async def test_a_practice_is_private_and_warns_a_friend_that_it_leaves_no_try(club):
    ann, bob = club.rich.person("Ann"), club.rich.person("Bob")
    await ann.type("daily play")
    await ann.in_private.type("stop")
    assert "gave up" in "".join(ann.in_private.screen.texts)
    await ann.type("daily practice")
    assert "No table is open" in await card(club, bob, "tables")

    await bob.in_private.type(f"join {await ann.in_private.invite()}")
    assert "has no try left" in bob.in_private.screen.last
    assert "A new dungeon" not in bob.in_private.screen.last
    await ann.in_private.type("begin")
    assert "You have had your try" in await card(club, bob.in_private, "daily play")


async def test_a_party_warns_those_who_join_and_cannot_be_watched(club):
    ann, bob, cyd = map(club.rich.person, ["Ann", "Bob", "Cyd"])
    await ann.type("daily party", "daily party")
    tag = (await table_of(club, ann)).tag
    await bob.type(f"join {tag}")
    await ann.in_private.type("begin")
    await cyd.type(f"watch {tag}")

    assert "each member's one try" in ann.screen.texts[0] + ann.screen.texts[1]
    assert "each member's one try" in str(bob.in_private.screen.calls[0])
    assert "takes no onlookers" in cyd.screen.last
    assert cyd.in_private.screen.texts == []


async def test_a_partys_last_board_gives_each_members_own_verdict(club):
    ann, bob = club.plain.person("Ann"), club.plain.person("Bob")
    await gather(club, "daily party", ann, bob)
    await bob.in_private.type("leave")
    await play_out(club, [ann], "random")
    read = "".join(ann.in_private.screen.texts)
    assert "Ann: not ranked, since a computer played" in read
    assert "Bob: gave up" in read


async def test_the_next_day_leads_back_to_a_try_and_to_yesterdays_results(club):
    ann, bob = club.rich.person("Ann"), club.rich.person("Bob")
    await ann.type("daily play")
    await bob.type("daily play")
    await bob.in_private.type("resign")
    club.skipped += DAY

    assert "Bob · gave up" in await card(club, bob, "daily yesterday")
    assert "I know these words" in await card(club, bob, "daily soup")
    await card(club, ann)
    await ann.tap(f"Finish {date_of(today() - 1)}")
    assert "Choose" in ann.in_private.screen.last

    club.skipped += (6 - date_of(today() - 1).weekday()) * DAY
    assert "Bob" in await card(club, bob, "daily last week")
    assert "Bob" not in await card(club, bob, "daily week")


@pytest.mark.parametrize("commands", [("language hu", "daily play"), ("daily play", "language hu")])
async def test_a_language_chosen_in_private_holds_for_a_try_from_a_group(club, commands):
    ann = club.rich.person("Ann")
    for command in commands:
        await (ann if "daily" in command else ann.in_private).type(command)
    assert "asztal" in (await card(club, ann.in_private, "board")).lower()
    await ann.in_private.type("resign")
    assert "Napi kaland" in "".join(ann.in_private.screen.texts[-2:])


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
