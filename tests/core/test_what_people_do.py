"""What people really type and do, as far as the core sees it."""

import re

import pytest

from delvebot import Left
from tests.core.club import agree, begin_game
from tests.core.network import words


async def names(club, person):
    return [seat.name for seat in (await club.table(person)).seats]


async def lobby(network, *people):
    host, *guests = seated = [network.person(name, user_id=user) for name, user in people]
    await host.type("new welcome")
    for guest in guests:
        await guest.type("join")
    return seated


@pytest.mark.parametrize(
    ("typed", "pointing", "left"),
    [
        ("kick @river", {"mentions": ("3",)}, ["Ann", "River"]),
        ("kick River", {"mentions": ("3",)}, ["Ann", "River"]),
        ("kick", {"replies_to": "3"}, ["Ann", "River"]),
        ("kick River", {"replies_to": "3"}, ["Ann", "Sam"]),
        ("kick @river", {}, ["Ann", "River", "Sam"]),
        ("kick River", {"mentions": ("an onlooker",)}, ["Ann", "River", "Sam"]),
        ("kick River Sam", {"mentions": ("2", "3")}, ["Ann", "River", "Sam"]),
    ],
)
async def test_a_mention_or_a_reply_means_that_user(club, network, typed, pointing, left):
    ann, *_others = await lobby(network, ("Ann", "1"), ("River", "2"), ("Sam", "3"))
    await ann.say(network.can.prefix + typed, **pointing)
    assert await names(club, ann) == left
    assert ("Who should leave" in ann.screen.last) == (len(left) == 3)


async def test_of_two_called_alex_the_bot_asks_which(club, network):
    ann, *_others = await lobby(network, ("Ann", "1"), ("Alex", "2"), ("Alex", "3"))
    await ann.type("kick Alex")
    assert "Who should leave" in ann.screen.last
    await ann.type("kick Alex 2")
    assert [seat.player.id for seat in (await club.table(ann)).seats] == ["1", "2"]


async def test_a_command_that_mentions_somebody_else_is_for_them(club):
    ann, _bob = await begin_game(club.plain, "Ann", "Bob")
    calls = len(ann.screen.calls)
    await ann.say("!stop Music", mentions=("music",))
    assert (await club.table(ann)).is_open
    assert len(ann.screen.calls) == calls


async def test_a_call_with_no_words_is_greeted(network):
    await (ann := network.person("Ann")).say(network.can.prefix, addressed=True)
    assert "I host board games" in ann.screen.last


@pytest.mark.parametrize(
    "typed",
    [
        *("！pass", "﹗pass", "\u200e!pass", "\u2068!Pass\u2069", "! pass.", "!ｐａｓｓ"),
        *("`!pass`", "**!pass**", "2\ufe0f\u20e3", "2\u20e3", "!2\ufe0f\u20e3", "２", "٢"),
        *("②", "#2", "(2)", "2)", "！２"),
    ],
)
async def test_a_dressed_up_move_counts(club, typed):
    ann, _bob = await begin_game(club.plain, "Ann", "Bob")
    await ann.say(typed)
    assert (await club.table(ann)).moves == [(0, "pass")]


@pytest.mark.parametrize("typed", ["¡Stop!", '"!stop"', "½", "2 + 2", "2️⃣2️⃣ birds"])
async def test_talk_that_is_a_little_like_a_command_stays_talk(club, typed):
    ann, _bob = await begin_game(club.plain, "Ann", "Bob")
    before = await club.table(ann)
    await ann.say(typed)
    assert await club.table(ann) == before


@pytest.mark.parametrize("place", ["private", "another group"])
async def test_someone_who_is_banned_gets_no_seat_and_no_board_by_an_invitation(
    club, network, place
):
    (ann,) = await lobby(network, ("Ann", "1"))
    network.banned.add(("g", "bob"))
    bob = network.person("Bob", group="other")
    bob = bob.in_private if place == "private" else bob
    await bob.type(f"join {await ann.invite()}")
    assert len(bob.screen.texts) == 1
    assert "You are banned" in bob.screen.last
    assert (await club.table(ann)).chats == [ann.chat]


async def test_nor_from_a_guest_group_that_a_friend_has_brought(club, network):
    (ann,) = await lobby(network, ("Ann", "1"))
    network.banned.add(("g", "bob"))
    await network.person("Cat", group="other").type(f"join {await ann.invite()}")
    await network.person("Bob", group="other").type("join")
    assert await names(club, ann) == ["Ann", "Cat"]


async def test_a_ban_in_mid_game_also_takes_a_seat_that_came_by_invitation(club, network):
    ann, _cat = await lobby(network, ("Ann", "1"), ("Cat", "3"))
    bob = network.person("Bob").in_private
    await bob.type(f"join {await ann.invite()}")
    await ann.type("begin")
    await ann.do(Left("left", ann.chat, "bob"))
    assert "Bob" in await names(club, ann)
    network.banned.add(("g", "bob"))
    await ann.do(Left("banned", ann.chat, "bob"))
    assert "Bob" not in await names(club, ann)
    assert (await club.table(ann)).chats == [ann.chat]


async def test_a_rematch_keeps_no_seat_for_someone_banned_since(club, network):
    ann, bob, _cat = await begin_game(network, "Ann", "Bob", "Cat")
    await agree("stop", ann, bob)
    network.banned.add(("g", "bob"))
    await ann.type("again")
    assert await names(club, ann) == ["Ann", "Cat"]


@pytest.mark.parametrize("name", ["שרה", "علي", "Dan דן"])
async def test_a_name_that_runs_right_to_left_keeps_its_place_in_the_line(network, name):
    ann, _bob = await begin_game(network, name, "Bob")
    await ann.type("kick")
    shown = [
        *ann.screen.texts,
        *(b.label for _h, m in ann.screen.calls for r in m.buttons for b in r),
    ]
    around = [found for text in shown for found in re.findall(f"(.?){name}(.?)", text)]
    assert set(around) == {("\u200e", "\u200e")}


@pytest.mark.parametrize("command", ["begin", "addbot", "me", "new welcome", "leave"])
async def test_nobody_is_advised_to_join_where_they_cannot(club, network, command):
    ann, bob = await lobby(network, ("Ann", "1"), ("Bob", "2"))
    await ann.type("kick Bob")
    await bob.type(command)
    assert "You were removed" in bob.screen.last
    await ann.type("addbot", "addbot", "addbot")
    await network.person("Cat").type(command)
    assert "table of your own" in bob.screen.last
    assert "join" not in bob.screen.last


async def test_alone_in_private_no_friend_is_advised_to_join(network):
    await (ann := network.person("Ann").in_private).type("new welcome", "begin")
    assert ann.screen.last == f"Add a computer first, with {network.can.prefix}addbot."


async def test_an_old_play_again_does_not_point_to_a_board_that_is_gone(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    await agree("stop", ann, bob)
    old = ann.screen.button("again")
    await ann.type("again", "stop")
    assert "Play the last one with /again" in (await ann.tap(old)).text


async def test_an_onlookers_rematch_at_a_full_table_keeps_its_seats(club, network):
    ann, *others = await begin_game(network, "Ann", "Bob", "Cat", "Dan")
    await agree("stop", ann, *others[:2])
    await network.person("Eve").type("again")
    table = await club.table(ann)
    assert [seat.name for seat in table.seats] == ["Ann", "Bob", "Cat", "Dan"]
    assert table.host.id == "ann"
    assert "Every seat is taken, so Eve watches." in ann.screen.last


async def test_a_rematch_names_whoever_it_leaves_out(network):
    ann, bob, cat = await begin_game(network, "Ann", "Bob", "Cat")
    await bob.type("leave")
    await agree("stop", ann, cat)
    await ann.type("again")
    assert "No seat was kept for Bob." in ann.screen.last


async def test_the_lobby_picks_and_removes_computers_by_buttons(club):
    (ann,) = await lobby(club.rich, ("Ann", "1"))
    for label in ("Levels", "+ 🤖 Hard", "Levels", "+ 🤖 Easy", "Levels", "✖ 🤖 Hard"):
        await ann.tap(label)
    assert [seat.level for seat in (await club.table(ann)).seats] == ["", "easy"]


async def test_an_invitation_for_all_fills_every_free_seat_and_no_more(club, network):
    (ann,) = await lobby(network, ("Ann", "1"))
    await ann.type("invite all")
    code = re.search(r"\w{4}-\w{4}-\w{4}", ann.screen.last)[0]
    friends = [network.person(name).in_private for name in ("Bob", "Cat", "Dan", "Eve")]
    for friend in friends:
        await friend.type(f"join {code}")
    assert await names(club, ann) == ["Ann", "Bob", "Cat", "Dan"]
    assert friends[-1].screen.texts == ["Every seat is taken."]

    await ann.type("begin")
    await friends[-1].type(f"join {code}")
    assert "used or too old" in friends[-1].screen.last
    assert "Seats taken" not in words(ann.screen.board)


async def test_a_link_is_text_where_it_cannot_be_a_button(club, monkeypatch):
    monkeypatch.setattr(club.plain, "group_link", lambda: "https://example.org/add")
    ann = club.plain.person("Ann")
    await ann.type("start")
    await ann.in_private.type("start")
    assert "Add me" not in ann.screen.last
    assert ann.in_private.screen.last.endswith("👥 Add me to a group: https://example.org/add")
