import pytest

from delvebot import Arrived, Chat, Left, Moved


async def inputs_so_far(bot, person, room):
    await person.say(room, "so far")
    return await bot.inputs_until("so far")


@pytest.mark.parametrize("way", ["leave", "kick", "ban"])
async def test_a_member_who_goes_has_left(bot, ann, bob, room, way):
    await ann.invite(room, bob)
    await bob.leave(room)  # Declining an invite is not leaving.
    await ann.invite(room, bob)
    await bob.join(room)
    await (bob if way == "leave" else ann).call("POST", f"rooms/{room}/{way}", {"user_id": bob.id})
    [left] = await inputs_so_far(bot, ann, room)
    assert left == Left(left.id, Chat("matrix", room), bob.id, removed=way != "leave")


async def test_leaving_a_direct_room_is_no_input(bot, ann, room):
    direct = await ann.create_room(bot, is_direct=True)
    await bot.next_input()
    await ann.leave(direct)
    assert await inputs_so_far(bot, ann, room) == []
    assert await inputs_so_far(bot, ann, room) == []


@pytest.mark.parametrize("preset", ["public_chat", "private_chat"])
async def test_an_upgrade_is_followed_without_a_greeting(bot, ann, preset):
    old = await ann.create_room(bot, preset=preset)
    await bot.next_input()
    await bot.stop()
    new = await ann.upgrade(old)
    bot.unwelcome.add(Chat("matrix", new))
    await bot.start()
    if preset == "private_chat":
        await inputs_so_far(bot, ann, old)
        await ann.invite(new, bot)
    moved = await bot.next_input()
    assert moved == Moved(moved.id, Chat("matrix", old), Chat("matrix", new))
    assert await inputs_so_far(bot, ann, new) == []


async def test_a_room_that_does_not_name_the_old_one_gets_no_table(bot, ann, room):
    other = await ann.create_room(preset="public_chat")
    await ann.set_state(room, "m.room.tombstone", {"body": "Moved", "replacement_room": other})
    arrived = await bot.next_input()
    assert (type(arrived), arrived.chat.id) == (Arrived, other)


async def test_a_room_cannot_claim_a_predecessor_by_itself(bot, bob, room):
    claim = {"predecessor": {"room_id": room, "event_id": "$none"}}
    await bob.create_room(bot, creation_content=claim)
    assert isinstance(await bot.next_input(), Arrived)


async def test_an_upgraded_direct_room_stays_direct(bot, ann):
    old = await ann.create_room(bot, is_direct=True)
    chat = (await bot.next_input()).chat
    new = await ann.upgrade(old)
    await ann.invite(new, bot)
    await ann.until(lambda: any(e.raw["sender"] == bot.id for e in ann.timelines[new]))
    await ann.say(new, "me")
    said = await bot.next_input()
    assert (said.chat, said.text) == (chat, "me")
    await bot.send(chat, "Orc")
    assert [event.body for event in await ann.messages(new, bot)] == ["Orc"]


@pytest.mark.parametrize("direct", [False, True])
async def test_an_invite_that_the_operator_does_not_allow_is_declined(stopped_bot, ann, direct):
    room = await ann.create_room(stopped_bot, is_direct=direct)
    stopped_bot.unwelcome.add(Chat("matrix", ann.id if direct else room, private=direct))
    await stopped_bot.start()
    answers = await ann.until(
        lambda: [e for e in ann.timelines[room] if e.raw["sender"] == stopped_bot.id]
    )
    assert [event.content["membership"] for event in answers] == ["leave"]


async def test_the_bot_arrives_when_it_may_speak_again(bot, ann, room):
    levels = await ann.state(room, "m.room.power_levels")
    for change in ({"kick": 60}, {"events_default": 50}):
        await ann.set_state(room, "m.room.power_levels", levels | change)
    assert await inputs_so_far(bot, ann, room) == []
    await ann.set_state(room, "m.room.power_levels", levels)
    [arrived] = await inputs_so_far(bot, ann, room)
    assert arrived == Arrived(arrived.id, Chat("matrix", room))
