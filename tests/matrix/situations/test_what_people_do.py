"""What people really type and do on Matrix."""

import aiohttp
import pytest

from tests.matrix.people import Person
from tests.matrix.situations.scene import Scene, keycap


@pytest.mark.parametrize("how", ["a mention", "a reply"])
async def test_of_two_called_alex_the_one_pointed_at_goes(table, person, ann, how):
    await table.ask(ann, "!new welcome", "Seats taken: 1")
    for seats in (2, 3):
        alex = await table.admit(await person("Alex"))
        await table.ask(alex, "!join", f"Seats taken: {seats}")
    pointing = {"m.mentions": {"user_ids": [alex.id]}}
    if how == "a reply":
        pointing["m.relates_to"] = {
            "m.in_reply_to": {"event_id": await alex.say(table.room, "Boo")}
        }
    await ann.say(table.room, "!kick" if how == "a reply" else "!kick Alex", pointing)
    await ann.sees(table.room, "Alex 2 was removed", sender=table.bot)


@pytest.mark.parametrize("typed", ["Delve: new welcome", "！new welcome", "!new {bot}"])
async def test_however_the_bot_is_called_the_command_runs(table, ann, typed):
    assert "Ann" in (await table.ask(ann, typed.format(bot=table.bot.id), "Seats taken: 1")).body


async def test_a_command_for_another_bot_is_ignored(game, ann):
    stop = await ann.say(
        game.room, "!stop Music", {"m.mentions": {"user_ids": ["@music:localhost"]}}
    )
    assert await game.said_since(stop) == []


async def test_a_number_counts_only_where_it_is_shown_and_not_after_talk(game):
    player = game.awaited
    (other,) = set(game.people) - {player}
    await game.ask(player, keycap(1), "are in our private chat")
    await game.ask(player, "1", "To get them here")
    await game.move("!add")

    await player.say(game.room, "How many cats do you have?")
    await game.ask(other, "2", "If that was your move, type !2.")
    assert "Dungeon 1" in game.board.body
    await other.say(
        game.room, "2", {"m.relates_to": {"m.in_reply_to": {"event_id": game.board.id}}}
    )
    await game.next_board()
    assert f"{other.name} passed" in game.board.body


async def test_someone_banned_gets_nothing_from_a_passed_on_code(table, account, ann, bob):
    await table.ask(ann, "!new welcome", "Seats taken: 1")
    await ann.call("POST", f"rooms/{table.room}/ban", {"user_id": bob.id})
    invitation = await table.ask(ann, "!invite", "!join ")
    room = await bob.create_room(account, is_direct=True)
    await bob.sees(room, "I host", sender=account)
    await bob.say(room, invitation.body[invitation.body.index("!join ") :][:20])
    await bob.sees(room, "You are banned", sender=account)
    assert not [message for message in await bob.messages(room, account) if "Seats" in message.body]


async def test_a_guest_account_can_read_its_card(account, synapse, ann):
    async with aiohttp.ClientSession() as http:
        guest = await Person(http, synapse.url, "Gus").register_as_guest()
        table = await Scene.in_new_room(account, ann)
        await table.admit(guest)
        await table.ask(ann, "!new welcome", "Seats taken: 1")
        await table.ask(guest, "!join", "Gus")
        await table.direct_room(guest)
        table.people.append(guest)
        table.board = await table.ask(ann, "!begin", "🏰")
        await table.turn_of(guest)
        assert "You drew" in (await table.draw()).body


@pytest.mark.slow
async def test_a_room_is_upgraded_while_the_bot_is_down_and_a_player_leaves_the_old_one(
    deployment, game, account, ann, bob
):
    deployment.kill()
    new = await ann.upgrade(game.room, "11")
    await ann.invite(new, bob)
    await ann.invite(new, account)
    await bob.join(new)
    await bob.leave(game.room)
    await deployment.start()

    board = await bob.sees(new, "🏰", sender=account)
    assert "Bob" in board.body
    assert "🤖" not in board.body
