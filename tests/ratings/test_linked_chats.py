"""Linked chats share their ratings, and each keeps the results of its own tables."""

import pytest
from msgspec.structs import replace

from delvebot import Chat, Finisher, Player, distinct_names, say
from delvebot_ratings import delvebot_remark
from tests.core.club import begin_game
from tests.ratings.books import GROUP, ask, deliver, duel, ending, link, seat, storage, stored, win

OTHER = Chat("plain", "g")
MISSION = {"game": "super-fantasy", "mission": "pantry", "difficulty": "normal"}


def here(game):
    return replace(game, chats=(GROUP,), linked=(OTHER,))


def there(game):
    return replace(game, chats=(OTHER,), linked=(GROUP,))


@pytest.fixture
async def admins(club):
    people = club.rich.person("Ann"), club.plain.person("Zoe")
    await link(*people)
    return people


async def test_both_tops_agree_after_games_at_either_home_and_at_a_side_table(club, admins):
    ann, zoe = admins
    await win(club, club.rich, "Ann", "Bob")
    await zoe.type("side grab")
    await ann.type("join")
    await zoe.in_private.type("begin", "grab")
    await club.wait(1)
    await zoe.type("new relay")
    await deliver(club, there(ending(seat("Bob", won=True), game="relay")))

    top = await ask(ann, "top grab")
    assert top.replace("/", "!") == await ask(zoe, "top grab")
    assert [row.rpartition(" · ")[2] for row in top.splitlines()[1:4]] == [
        "won 1 of 1",
        "won 1 of 2",
        "won 0 of 1",
    ]
    assert (await ask(ann, "top")).replace("/", "!") == await ask(zoe, "top")
    assert "Grab: won 1 of 2 games" in await ask(ann.in_private, "stats")


async def test_games_in_two_linked_chats_give_what_they_would_in_one(club, admins):
    games = [("Ann", "Bob"), ("Bob", "Cat"), ("Cat", "Ann"), *[("Ann", "Bob")] * 3, ("Ann", "Cat")]
    for number, pair in enumerate(games):
        await deliver(club, (there if number % 2 else here)(duel(*pair)))
        await deliver(club, duel(*pair, chats=[Chat("rich", "one")]))
    in_one = club.rich.person("Ann", group="one")
    for command in "top", "stats":
        assert await ask(admins[0], command) == await ask(in_one, command)
    assert "4 wins in a row" in in_one.screen.last


async def test_linking_and_unlinking_change_nothing_that_is_stored(club):
    ann, _bob = await win(club, club.rich, "Ann", "Bob")
    zoe, _yan = await win(club, club.plain, "Zoe", "Yan")
    before = await stored(club), await ask(ann, "top"), await ask(zoe, "top")
    await link(ann, zoe)
    assert (await ask(ann, "top")).count("1053") == 2
    await zoe.type("unlink")
    await club.wait(60)  # Or the same answer is not sent again.
    assert (await stored(club), await ask(ann, "top"), await ask(zoe, "top")) == before


async def test_after_unlinking_each_chat_has_the_gains_of_its_own_games(club, admins):
    ann, zoe = admins
    await deliver(club, here(duel("Ann", "Bob")), there(duel("Bob", "Ann")))
    await ann.type("unlink")
    assert "Ann · 1053 🌱 · won 1 of 1" in await ask(ann, "top")
    assert "Bob · 1061 🌱 · won 1 of 1" in await ask(zoe, "top")  # He beat a stronger Ann.


async def test_the_best_clear_is_the_communitys(club, admins):
    await deliver(club, there(ending(seat("Bob", won=True), rounds=7, **MISSION)))
    slower, tied, faster = (
        here(ending(seat("Ann", won=True), rounds=rounds, **MISSION)) for rounds in (9, 7, 6)
    )
    for game in slower, tied:
        assert await delvebot_remark(game, GROUP, storage(club)) is None
        await deliver(club, game)
        assert "7 rounds · Bob" in await ask(admins[0], "top")
    assert "down from 7" in say(await delvebot_remark(faster, GROUP, storage(club)))
    assert await delvebot_remark(faster, Chat("rich", "invited"), storage(club)) is None
    await deliver(club, faster)
    assert "6 rounds · Ann" in await ask(admins[1], "top")


async def test_a_new_name_shows_in_every_linked_chat_and_no_other(club, admins):
    apart = club.rich.person("Cat", group="apart")
    games = here(duel("Bob", "Ann")), there(duel("Bob", "Ann"))
    await deliver(club, *games, duel("Bob", "Ann", chats=[apart.chat]))
    await club.rich.person("Ann", user_id="bob").say("I am Ann too now")

    top = await ask(admins[1], "top")
    assert ("Bob" in top, top.count("Ann"), top.count("Ann (2)")) == (False, 2, 1)
    assert "Bob" in await ask(apart, "top")


async def test_a_side_table_does_not_bring_an_old_name_back(club):
    ann, bob = club.rich.person("Ann"), club.rich.person("Bob")
    await ann.type("side welcome")
    await bob.type("join")
    await ann.in_private.type("begin")
    await club.rich.person("Robert", user_id="bob").say("Call me Robert")
    await ann.in_private.type("resign")
    await club.wait(1)
    assert "🥇 Robert · 1053" in await ask(ann, "top")


def test_a_numbered_name_never_takes_one_that_somebody_has():
    names = {3: "Alex (2)", 2: "ＡＬＥＸ", 1: "Alex"}
    assert distinct_names(names) == {1: "Alex", 2: "ＡＬＥＸ (3)", 3: "Alex (2)"}


async def test_resigning_is_a_rated_loss(club, network):
    ann, bob = await begin_game(network, "Ann", "Bob")
    await ann.type("stop", "resign")
    await club.wait(1)
    assert "Bob · 1053 🌱 · won 1 of 1\n2. Ann · 947 🌱 · won 0 of 1" in await ask(bob, "top")


async def test_whoever_resigns_last_gains_nothing_from_those_who_did_so_first(club):
    ann, bob, cat = await begin_game(club.rich, "Ann", "Bob", "Cat")
    await cat.type("resign")
    await bob.type("resign")
    await club.wait(1)
    assert (await ask(ann, "top")).count("· 947 ") == 2


async def test_taking_a_seat_over_earns_no_win_and_no_clear(club):
    late = Finisher("Bob", Player("rich", "bob"), won=True, joined_late=True)
    await deliver(club, ending(seat("Ann", won=True), late, rounds=5, **MISSION))
    ann = club.rich.person("Ann")
    top = await ask(ann, "top")
    assert "5 rounds · Ann 🤖" in top
    assert "Bob" not in top
    assert "With other people: won 1 of 1" in await ask(ann, "stats")
