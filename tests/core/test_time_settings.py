"""Clocks and time zones as people type them, wherever they type them."""

import pytest

from delvebot._tables.settings import SETTINGS
from delvebot._tables.typed_settings import read_settings
from delvebot._words.options import WrongOption
from tests.core.club import begin_game
from tests.core.slow_play import begin_aside, go_to, next_year, own_table

ZONES = {
    "Europe/Madrid": ["Europe/Madrid", "madrid", "europe / madrid", '"Madrid"'],
    "America/New_York": ["new york", "New_York", "Nueva York", "EST", "US/Eastern", "Eastern Time"],
    "Europe/Vienna": ["Bécs", "becs", "Viena", "Austria"],
    "Europe/Budapest": ["Magyarország", "Hungría", "hungary"],
    "Europe/Berlin": ["Germany"],
    "Europe/London": ["Londres", "UK"],
    "Europe/Brussels": ["CET", "cest"],
    "Europe/Kyiv": ["Kiev", "Kyiv"],
    "Asia/Kolkata": ["India", "Calcutta"],
    "America/Mexico_City": ["Ciudad de México"],
    "America/Sao_Paulo": ["São Paulo"],
    "America/Argentina/Buenos_Aires": ["Buenos Aires", "Argentina"],
    "UTC+02:00": ["UTC+2", "+02:00", "+2", "gmt + 2", "+0200"],
    "UTC-08:00": ["GMT-8", "UTC−8"],
    "UTC+05:30": ["+5:30", "UTC+530", "UTC+5.5"],
    "UTC+12:00": ["+12"],
    "UTC": ["utc", "GMT", "UTC+0", "Etc/UTC"],
    "off": ["off", "none"],
}
CLOCKS = {
    "2h": ["2h", "2 hours", "120m", "2 horas", "2 óra", "2:00"],
    "90m": ["90m", "90 min", "1h30", "1.5h", "1,5 h", "1 hour and 30 minutes", "90 perc"],
    "1h": ["an hour", "60m"],
    "30m": ["half an hour", "media hora", "fél óra"],
    "normal": ["normal", "5m"],
    "slow": ["SLOW", "24h", "1d", "a day", "1 nap", "un día"],
    "fast": ["fast", "1m"],
    "off": ["off"],
}


@pytest.mark.parametrize(("key", "spellings"), [("timezone", ZONES), ("clock", CLOCKS)])
def test_each_spelling_is_read_and_so_is_the_command_that_votes_for_it(key, spellings):
    for value, typed in spellings.items():
        for each in (*typed, value.lower()):
            assert read_settings(SETTINGS, f"{key}={each}") == {key: value}, each


@pytest.mark.parametrize(
    "typed",
    [
        "clock=8 hours timezone=new york hints=off",
        "Time zone: New York, clock: 8h, hints off",
        "8h tz new york hint=no",
    ],
)
def test_several_settings_go_in_one_command(typed):
    chosen = {"clock": "8h", "timezone": "America/New_York", "hints": False}
    assert read_settings(SETTINGS, typed) == chosen


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        *((f"clock={each}", "from 5 minutes to a day") for each in ("4m", "25h", "2 weeks", "0m")),
        *((f"clock={each}", "from 5 minutes to a day") for each in ("30", "0", "-2h", "soon", "")),
        ("timezone=Narnia", "Name your country"),
        ("timezone=../../etc/passwd", "I don't know that time zone"),
        ("timezone=Etc/GMT-2", "I don't know that time zone"),
        ("timezone=Budapset", "Did you mean settings timezone=Europe/Budapest"),
        ("timezone=Spain", "timezone=Europe/Madrid"),
        ("timezone=United States", "timezone=America/Los_Angeles"),
        ("timezone=UTC+15", "UTC-12 to UTC\\+14"),
        ("madrid", "clock, timezone, hints"),
    ],
)
def test_a_refusal_says_what_would_work(typed, why):
    with pytest.raises(WrongOption, match=why):
        read_settings(SETTINGS, typed)


@pytest.mark.parametrize("in_private", [False, True])
async def test_a_zone_is_said_back_with_its_time_and_holds_for_new_tables(
    club, network, in_private
):
    await go_to(club, next_year(6, 10, 15))
    network.admins.add("ann")
    ann = network.person("Ann").in_private if in_private else network.person("Ann")
    await ann.type("settings clock=2h")
    assert "2 hours a move\n🌙 For quiet nights" in ann.screen.last
    await ann.type("settings timezone=new york")
    assert "America/New_York, where it is 09:00 now\n🌙 From 22:00 to 08:00" in ann.screen.last
    await ann.type("new welcome")
    assert (await club.table(ann)).settings == {"clock": "2h", "timezone": "America/New_York"}


async def test_buttons_lead_to_other_lengths_and_to_the_zone(club):
    ann = club.rich.person("Ann").in_private
    await ann.type("settings")
    zone = ann.screen.button("Time zone")
    await ann.tap("settings clock")
    await ann.tap("settings clock=4h")
    assert "Clock: 4 hours a move" in ann.screen.last
    await ann.tap(zone)
    assert "/settings timezone=Hungary" in ann.screen.last


async def test_a_side_tables_players_vote_on_its_settings_and_the_groups_stay(club, network):
    ann, bob = await begin_aside("clock=90m", network, "Ann", "Bob")
    await bob.type("settings timezone=Bécs")
    assert (await own_table(club, ann)).settings == {"clock": "90m"}
    await ann.type("settings timezone=europe/vienna")
    assert (await own_table(club, ann)).settings == {"clock": "90m", "timezone": "Europe/Vienna"}
    await (cat := network.person("Cat")).type("settings")
    assert "Clock: normal, 5 minutes a move\n🌍 Time zone: not set" in cat.screen.last


async def test_at_two_side_tables_the_settings_say_which_they_are_for(club, network):
    ann = network.person("Ann").in_private
    for group in ("g", "h"):
        await network.person("Ann", group).type("side welcome")
    first = await own_table(club, ann)
    await ann.type("settings slow")
    assert "Which is that for?" in ann.screen.last
    await ann.type(f"at {first.tag} settings")
    if network.can.buttons:
        await ann.tap("Clock: fast")
    else:
        assert f"!at {first.tag} settings clock=fast" in ann.screen.last
        await ann.type(f"at {first.tag} settings clock=fast")
    assert (await own_table(club, ann)).settings == {"clock": "fast"}


async def test_a_guest_chats_player_can_second_a_change(club):
    ann, bob = club.rich.person("Ann"), club.plain.person("Bob", "h")
    await ann.type("new welcome")
    await bob.type(f"join {await ann.invite()}")
    await ann.type("begin", "settings clock=8h")
    assert (await club.table(ann)).settings == {}
    await bob.type("settings clock=8 hours")
    assert (await club.table(ann)).settings == {"clock": "8h"}


async def test_a_player_at_a_groups_table_still_sets_their_private_chat(club):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob")
    await ann.in_private.type("settings timezone=CET")
    assert "Europe/Brussels" in ann.in_private.screen.last
    assert (await club.table(ann)).settings == {}
