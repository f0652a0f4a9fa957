"""Mentions that keep a table lively."""

from delvebot._tables.calling import LATELY_SECONDS
from tests.core.club import begin_game
from tests.core.slow_play import begin_with


async def slow_turn(club, person):
    await person.type("draw")
    await club.wait(LATELY_SECONDS / 2 + 1)
    await person.type("board", "discard torch" if person.user.id == "ann" else "add")


async def test_the_next_player_is_mentioned_at_once_unless_they_have_acted_lately(club, network):
    ann, bob, cat = await begin_game(network, "Ann", "Bob", "Cat")
    await slow_turn(club, ann)
    assert ann.screen.mentions == []
    await slow_turn(club, bob)
    assert ann.screen.mentions == ["cat"]
    assert ann.screen.calls[-1][0] == "send"
    assert "👉 Cat, it's your move." in ann.screen.last
    await cat.type("draw", "add")
    assert ann.screen.mentions == ["cat"]


async def test_a_chat_can_turn_that_off(club):
    ann, bob, _cat = await begin_with("nudge=off", club.rich, "Ann", "Bob", "Cat")
    await slow_turn(club, ann)
    await slow_turn(club, bob)
    assert ann.screen.mentions == []


async def test_whoever_waited_long_in_the_lobby_is_called_to_their_first_move(club):
    ann, bob = club.rich.person("Ann"), club.rich.person("Bob")
    await ann.type("new welcome")
    await bob.type("join")
    await club.wait(LATELY_SECONDS + 1)
    await bob.type("begin")
    assert ann.screen.mentions == ["ann"]


async def test_a_rematch_calls_its_other_players(network):
    ann, bob, _cat = await begin_game(network, "Ann", "Bob", "Cat")
    await ann.type("stop")
    await bob.type("stop")
    await bob.type("again")
    assert "🔁 Ann, Cat, another game?" in ann.screen.last
    assert ann.screen.mentions == ["ann", "cat"]
