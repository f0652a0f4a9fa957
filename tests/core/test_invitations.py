import asyncio

import pytest

from delvebot import RetryLater
from tests.core.club import Club, agree, begin_game
from tests.core.network import words


@pytest.fixture
def ann(club):
    return club.rich.person("Ann")


@pytest.fixture
def bob(club):
    return club.plain.person("Bob", group="h")


@pytest.fixture
async def code(ann):
    await ann.type("new")
    return await ann.invite()


@pytest.mark.parametrize("privately", [False, True])
async def test_each_chat_sees_the_board_its_own_way_and_a_secret_takes_its_owners_network(
    club, ann, bob, code, privately
):
    bob = bob.in_private if privately else bob
    await bob.type(f"join {code}")
    await ann.type("begin")
    assert "Dragon" in (await ann.tap("draw")).text
    await ann.tap("add")
    assert "1) 🃏 Draw" in bob.screen.last
    assert "1)" not in words(ann.screen.board)
    await bob.say("1")
    everywhere = [(chat, s) for network in club.networks for chat, s in network.screens.items()]
    told = [chat for chat, screen in everywhere if any("You drew" in t for t in screen.texts)]
    assert told == [bob.in_private.chat]


async def test_the_same_id_on_another_network_is_another_person(club, ann, code):
    twin = club.plain.person("Ann", group="h")
    await twin.type(f"join {code}")
    await ann.type("begin")
    await twin.type("draw")
    await club.wait(61)
    assert (await club.table(ann)).moves == []
    assert (ann.screen.mentions, twin.screen.mentions) == (["ann"], [])


@pytest.mark.parametrize(
    "retyped",
    [str.lower, lambda code: code.replace("-", " "), lambda code: code.replace("0", "O") + "."],
)
@pytest.mark.parametrize("command", ["join", "start"])
async def test_a_code_is_read_as_people_type_it(club, ann, bob, code, retyped, command):
    await bob.in_private.type(f"{command} {retyped(code)}")
    assert len((await club.table(ann)).seats) == 2


async def test_a_code_works_once_even_in_two_processes_at_once(club, ann, code):
    other = await Club(club.redis).start()
    guests = [(club, other)[n % 2].plain.person(f"G{n}", group=f"g{n}") for n in range(6)]
    await asyncio.gather(*(guest.type(f"join {code}") for guest in guests))
    assert len((await club.table(ann)).venues) == 2
    for guest in guests:
        await guest.type("board")
    assert sum("No game is on" in guest.screen.last for guest in guests) == 5


async def test_a_code_expires(club, bob):
    ann, _cyd = await begin_game(club.rich, "Ann", "Cyd")
    await ann.type("settings off")
    code = await ann.invite()
    await club.wait(3601)
    await bob.type(f"join {code}")
    assert "too old" in bob.screen.last


async def test_after_five_wrong_codes_even_the_right_one_must_wait(club, ann, bob, code):
    await bob.type(*(f"join AAAA-AAAA-AAA{n}" for n in range(5)), f"join {code}")
    assert "too many wrong codes" in bob.screen.last
    await club.plain.person("Cyd", group="h").type(f"join {code}")
    assert len((await club.table(ann)).venues) == 2


async def test_a_chat_with_a_table_keeps_it_and_its_guest_plays_in_private(club, ann, bob, code):
    await bob.type("new")
    own = await club.table(bob)
    await bob.type(f"join {code}")
    assert "is in our private chat" in bob.screen.last
    assert await club.table(bob) == own
    assert [seat.name for seat in (await club.table(ann)).seats] == ["Ann", "Bob"]
    assert "Seats taken: 2" in bob.in_private.screen.last


async def test_a_repeated_input_from_a_guest_chat_counts_once(club, ann, bob, code):
    inputs = [bob.saying(f"!join {code}"), bob.saying("!addbot"), bob.saying("!leave")]
    for incoming in inputs * 2:
        await bob.do(incoming)
    assert [seat.name for seat in (await club.table(ann)).seats] == ["Ann", "Normal"]


async def test_the_say_stays_with_the_home_chat(club, ann, bob, code):
    cyd = club.plain.person("Cyd", group="h")
    club.plain.admins.add("admin")
    admin = club.plain.person("Admin", group="h")
    await bob.type(f"join {code}")
    await cyd.type("join")
    await ann.type("begin")
    for guest in (bob, cyd):
        await guest.type("stop", "settings off", "invite", "kick ann", "new relay")
    await admin.type("kick ann", "settings off", "invite")
    table = await club.table(ann)
    assert (table.phase, table.settings, table.invitations) == ("playing", {}, {})
    await admin.type("stop")
    table = await club.table(ann)
    assert (table.phase, table.chats, table.people) == ("playing", [ann.chat], [table.host])
    assert "This chat has left" in bob.screen.last
    await bob.type("new")
    assert (await club.table(bob)).id != table.id


async def test_a_slow_network_does_not_slow_the_other(club, ann, bob, code):
    await bob.type(f"join {code}")
    club.plain.faults[bob.chat].append(RetryLater(3600))
    await ann.type("begin", "draw", "add")
    assert "▶ Bob" in words(ann.screen.board)
    await bob.type("pass")
    assert "Bob passed" in words(ann.screen.board)


async def test_again_brings_the_guest_chats_along(club, ann, bob, code):
    await bob.type(f"join {code}")
    await ann.type("begin")
    await agree("stop", ann, bob)
    await bob.type("again")
    assert "another chat's" in bob.screen.last
    await ann.type("again", "begin", "pass")
    await bob.type("choose mage")
    assert (await club.table(ann)).moves == [(0, "pass"), (1, "choose mage")]


async def test_a_private_guest_who_leaves_takes_their_chat_along(club, ann, bob, code):
    await bob.in_private.type(f"join {code}")
    await ann.type("begin")
    await bob.in_private.type("leave", "new")
    assert (await club.table(ann)).chats == [ann.chat]
    assert (await club.table(bob.in_private)).phase == "lobby"


async def test_a_guest_is_met_by_the_lobby_and_not_by_the_page_that_the_host_was_on(ann, bob):
    await ann.type("new")
    await ann.tap("Options")
    await bob.type(f"join {await ann.invite()}")
    assert "Seats taken: 2" in bob.screen.last


async def test_a_second_friend_who_sends_the_same_code_in_that_chat_just_joins(
    club, ann, bob, code
):
    for guest in (bob, club.plain.person("Cyd", group="h")):
        await guest.type(f"join {code}")
    table = await club.table(ann)
    assert (len(table.venues), len(table.seats)) == (2, 3)
