"""Who may end a table or change it, and what happens to the seat of a player who goes."""

import pytest

from tests.matrix.situations.scene import Scene, keycap

pytestmark = pytest.mark.slow

MODERATOR = 50


async def goes(way, game, host, player, onlooker):
    match way:
        case "leaves":
            await player.say(game.room, "!leave")
        case "is kicked":  # The host is their rival, and may not.
            await host.set_power(game.room, await game.admit(onlooker), MODERATOR)
            await onlooker.say(game.room, f"!kick {player.name}")
        case "exits the room":
            await player.leave(game.room)
        case "is thrown out":
            await host.kick(game.room, player)
    game.people.remove(player)


WAYS = [
    "leaves",
    "is kicked",
    "exits the room",
    pytest.param("is thrown out", marks=pytest.mark.slow),
]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    "halfway", [pytest.param(False, marks=pytest.mark.slow), True], ids=["bidding", "halfway"]
)
async def test_the_awaited_player_goes_and_a_computer_takes_the_seat(
    game, ann, bob, cat, way, halfway
):
    await game.turn_of(bob)
    cards = len(await game.secrets_in(await game.direct_room(ann), ann))
    if halfway:
        await game.draw()
    await goes(way, game, ann, bob, cat)
    await game.next_board()
    assert "a computer takes over" in game.board.body.lower()
    assert "• 🤖" in game.board.body
    assert game.awaited is ann

    await ann.say(game.room, "!me")
    hand = await ann.sees(game.direct_rooms[ann], "You added", "no cards", sender=game.bot)
    assert "In your hand" not in hand.body
    assert len(await game.secrets_in(game.direct_rooms[ann], ann)) == cards
    await game.take_turn()


async def test_the_last_player_exits_the_room_and_the_table_ends(solo, ann, cat):
    await solo.admit(cat)
    await ann.leave(solo.room)
    await cat.sees(solo.room, "is over", sender=solo.bot)
    await solo.ask(cat, "!new welcome", "Seats taken: 1")


async def test_the_host_vanishes_and_an_admin_stops_the_table(table, ann, bob):
    await table.ask(bob, "!new welcome", "Seats taken: 1")
    await table.ask(bob, "!addbot", "Seats taken: 2")
    await table.ask(bob, "!begin", "🏰")
    await table.ask(ann, "!stop", "Ann stopped the game")
    await table.ask(ann, "!new welcome", "Seats taken: 1")


async def test_the_host_vanishes_and_most_of_the_players_stop_the_table(account, ann, bob, cat):
    table = await Scene.in_new_room(account, ann, bob, cat)
    await table.begin(computers=0)
    vote = await table.ask(bob, "!stop", "wants to stop")
    await table.ask(bob, "!stop", "already")
    ending = await table.ask(cat, "!stop", "voted to stop")
    assert "is over" not in vote.body
    assert "is over" in ending.body
    await table.ask(bob, "!new welcome", "Seats taken: 1")


async def test_a_stranger_tries_to_stop_kick_change_settings_or_move_and_is_refused(game, ann, cat):
    await game.admit(cat)
    settings = await game.ask(ann, "!settings", "")
    await game.ask(cat, "!stop", "Cat: Only the host")
    for command in ("!kick Bob", "!settings clock=off"):  # The same refusal is not said again.
        await cat.say(game.room, command)
    await game.ask(cat, "!pass", "Cat: You have no seat")
    await cat.say(game.room, "2")
    await game.react(cat, game.board.id, keycap(2))

    await game.draw_and_add()
    assert "Dungeon 1 · Deck 12" in game.board.body
    assert "🤖" not in game.board.body
    assert not [m for m in await cat.messages(game.room, game.bot) if "passed." in m.body]
    assert (await game.ask(ann, "!settings", "")).body == settings.body
