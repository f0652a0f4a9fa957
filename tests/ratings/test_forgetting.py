from contextlib import suppress
from functools import partial

import pytest

import delvebot_ratings
from delvebot import Chat, Player
from delvebot_ratings._bookkeeping import _BUCKETS
from delvebot_ratings._stored import digest
from tests.ratings.books import (
    GROUP,
    Crash,
    ask,
    before_write,
    crash,
    deliver,
    duel,
    ending,
    seat,
    storage,
    stored,
    traces,
    win,
)

CHATS = (GROUP, Chat("rich", "annabel", private=True))
WRITES = 7


@pytest.fixture
def ann(club):
    return club.rich.person("Annabel")


async def test_forgetme_asks_first_and_then_leaves_no_trace(club, network):
    ann, bob = await win(club, network, "Annabel", "Bob")
    await win(club, network, "Cat", "Annabel", group="other")
    assert "for good" in await ask(ann, "forgetme")
    assert await traces(club, ann)
    await (ann.tap("Erase") if network.can.buttons else ann.type("forgetme yes"))
    assert "your data is erased" in ann.screen.last
    assert await traces(club, ann) == []
    assert "will be here once" in await ask(ann, "stats")
    assert "Rating 947, place 1 of 1" in await ask(bob, "stats")


async def test_nobody_elses_tap_confirms_it(club):
    ann, bob = await win(club, club.rich, "Annabel", "Bob")
    await ann.type("forgetme")
    before, button = await stored(club), ann.screen.button("Erase")
    await bob.tap(button)
    await bob.tap(button)
    assert await stored(club) == before
    await ann.tap(button)
    assert await traces(club, ann) == []
    assert await traces(club, bob)


async def test_the_same_id_on_another_network_is_someone_else(club, ann):
    await deliver(club, duel("Annabel", "Bob"))
    await club.plain.person("Annabel").type("forgetme yes")
    assert "Rating 1053" in await ask(ann, "stats")


async def test_a_private_chat_goes_with_its_player(club, ann):
    bob = club.rich.person("Bob")
    await ann.in_private.type("new grab")
    await bob.in_private.type(f"join {await ann.in_private.invite()}")
    await ann.in_private.type("begin", "grab")
    await club.wait(1)
    assert "2. Bob" in await ask(ann.in_private, "top")
    await ann.type("forgetme yes")
    assert await traces(club, ann) == []
    assert await traces(club, bob) == [key for key in await stored(club) if b":recent:" in key]


async def test_a_clear_stays_with_the_rest_of_its_party(club, ann):
    party, mission = (seat("Annabel", True), seat("Bob", True)), {"mission": "pantry", "rounds": 7}
    await deliver(club, ending(*party, difficulty="normal", **mission))
    await deliver(club, ending(party[0], difficulty="epic", **mission))
    await ann.type("forgetme yes")
    assert await traces(club, ann) == []
    assert "Best clears\npantry, normal · 7 rounds · Bob\n" in await ask(ann, "top")


@pytest.mark.parametrize("write", range(1, WRITES + 1))
async def test_a_repeated_ending_does_not_bring_a_player_back(club, ann, write):
    game = duel("Annabel", "Bob", chats=CHATS)
    with before_write(write, crash), suppress(Crash):
        await deliver(club, game)
    await ann.type("forgetme yes")
    assert await traces(club, ann) == []
    await deliver(club, game)
    assert await traces(club, ann) == []
    assert "Rating 947" in await ask(club.rich.person("Bob"), "stats")


@pytest.mark.parametrize("write", range(1, WRITES))
async def test_a_player_who_is_forgotten_while_a_game_is_counted_stays_so(club, ann, write):
    with before_write(write, partial(ann.type, "forgetme yes")):
        await deliver(club, duel("Annabel", "Bob", chats=CHATS))
    assert await traces(club, ann) == []


@pytest.mark.parametrize("write", [0, *range(_BUCKETS - 1, _BUCKETS + 5)])
async def test_forgetting_that_is_cut_short_is_finished_by_its_repeat(club, ann, write):
    await deliver(club, duel("Annabel", "Bob", chats=CHATS))
    forget = partial(delvebot_ratings.delvebot_forget, Player("rich", "annabel"), storage(club))
    with before_write(write, crash), pytest.raises(Crash):
        await forget()
    await forget()
    assert await traces(club, ann) == []


async def test_an_unreadable_chat_does_not_keep_a_player_in_the_others(club, ann):
    await deliver(club, duel("Annabel", "Bob", chats=[other := Chat("rich", "other"), GROUP]))
    await storage(club).put(f"chat:{digest(other)}", b"\x7f")
    assert "could not be erased" in await ask(ann, "forgetme yes")
    assert "Annabel" not in await ask(ann, "top")


async def test_a_forgotten_player_starts_afresh_and_an_old_ending_leaves_that_alone(club, ann):
    await deliver(club, old := duel("Annabel", "Bob", chats=CHATS))
    await ann.type("forgetme yes")
    await deliver(club, duel("Annabel", "Cat", chats=CHATS), old)
    for place in (ann, ann.in_private):
        assert "won 1 of 1 game" in await ask(place, "stats")
    await ann.type("forgetme yes")
    assert await traces(club, ann) == []
