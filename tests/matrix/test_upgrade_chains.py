"""A room is upgraded several times while the bot is down."""

from itertools import pairwise

import pytest

from delvebot import Arrived, Chat, Left, Moved


@pytest.fixture
def synapse(quick_synapse):
    """Slow tests too: a stock one allows a new room a minute."""
    return quick_synapse


@pytest.fixture
async def first(bot, ann, bob, request):
    """Ann's room, with Bob in it. The bot was there too, and has stopped."""
    room = await ann.create_room(bot, bob, preset=getattr(request, "param", "private_chat"))
    await bob.join(room)
    await bot.next_input()
    await bot.stop()
    return room


public = pytest.mark.parametrize("first", ["public_chat"], indirect=True)


async def chain(admin, room, upgrades):
    rooms = [room]
    for _upgrade in range(upgrades):
        rooms.append(await admin.upgrade(rooms[-1]))
    return rooms


async def inputs_on_reaching(bot, person, room):
    def is_in():
        joins = (e for e in person.timelines[room] if e.content.get("membership") == "join")
        return any(event.raw["sender"] == bot.id for event in joins)

    await person.until(is_in)
    await person.say(room, "so far")
    return await bot.inputs_until("so far")


def steps(inputs):
    """In order, without repeats, which are harmless."""
    moves = [(move.chat.id, move.to.id) for move in inputs if isinstance(move, Moved)]
    return list(dict.fromkeys(moves))


def assert_followed(inputs, rooms):
    assert steps(inputs) == list(pairwise(rooms))
    assert {type(incoming) for incoming in inputs} == {Moved}


@public
async def test_open_rooms_are_followed_to_the_last(bot, ann, first):
    rooms = await chain(ann, first, 3)
    await bot.start()
    assert_followed(await inputs_on_reaching(bot, ann, rooms[-1]), rooms)


@pytest.mark.parametrize("invited", [[1, 2], [2]], ids=["to both", "to the last alone"])
async def test_closed_rooms_are_followed_though_the_operator_lists_neither(
    bot, ann, first, invited
):
    rooms = await chain(ann, first, 2)
    bot.unwelcome |= {Chat("matrix", room) for room in rooms[1:]}
    for index in invited:
        await ann.invite(rooms[index], bot)
    await bot.start()
    assert_followed(await inputs_on_reaching(bot, ann, rooms[-1]), rooms)


@pytest.mark.slow
async def test_a_closed_room_is_passed_on_the_word_of_another_admin(bot, ann, bob, first):
    levels = await ann.state(first, "m.room.power_levels")
    await ann.set_state(first, "m.room.power_levels", levels | {"users": {bob.id: 150}})
    middle = await ann.upgrade(first)
    await ann.invite(middle, bob)
    last = await bob.upgrade(await bob.join(middle))
    await bob.invite(last, bot)
    await bot.start()
    assert_followed(await inputs_on_reaching(bot, bob, last), [first, middle, last])


async def test_a_mere_member_cannot_take_the_table_past_a_closed_room(bot, ann, bob, first):
    middle = await ann.upgrade(first)
    his = await bob.create_room(bot, creation_content={"predecessor": {"room_id": middle}})
    await bot.start()
    assert [type(incoming) for incoming in await inputs_on_reaching(bot, bob, his)] == [Arrived]

    last = await ann.upgrade(middle)
    await ann.invite(last, bot)
    assert_followed(await inputs_on_reaching(bot, ann, last), [first, middle, last])


@pytest.mark.slow
@pytest.mark.parametrize("between", [1, 2])
async def test_two_closed_rooms_in_a_row_are_passed_after_an_invite_to_either(
    bot, ann, first, between
):
    rooms = await chain(ann, first, 3)
    await ann.invite(rooms[-1], bot)
    await bot.start()
    assert steps(await inputs_on_reaching(bot, ann, rooms[-1])) == []

    await ann.invite(rooms[between], bot)
    assert_followed([await bot.next_input() for _step in range(3)], rooms)


@public
@pytest.mark.parametrize("back_to", [0, 1])
async def test_a_loop_of_tombstones_ends_at_the_newest_room(bot, ann, first, back_to):
    rooms = await chain(ann, first, 2)
    tombstone = {"body": "Back", "replacement_room": rooms[back_to]}
    await ann.set_state(rooms[-1], "m.room.tombstone", tombstone)
    await bot.start()
    assert_followed(await inputs_on_reaching(bot, ann, rooms[-1]), rooms)


@public
@pytest.mark.slow
@pytest.mark.parametrize("emptied_by", ["leaving", "kicking the bot"])
async def test_the_chain_is_followed_from_a_room_that_was_emptied(bot, ann, bob, first, emptied_by):
    rooms = await chain(ann, first, 2)
    if emptied_by == "kicking the bot":
        await ann.kick(first, bot)
    await bob.leave(first)
    await ann.leave(first)
    await bot.start()
    assert_followed(await inputs_on_reaching(bot, ann, rooms[-1]), rooms)


@public
@pytest.mark.slow
@pytest.mark.parametrize("way", ["leaves before", "leaves the last", "is banned on the way"])
async def test_someone_who_went_for_good_has_left(bot, ann, bob, first, way):
    if way == "leaves before":
        await bob.leave(first)
    middle = await ann.upgrade(first)
    if way == "is banned on the way":
        await ann.call("POST", f"rooms/{middle}/ban", {"user_id": bob.id})
    last = await ann.upgrade(middle)
    if way == "leaves the last":
        await bob.leave(await bob.join(last))
    await bot.start()
    inputs = await inputs_on_reaching(bot, ann, last)
    left = inputs[0 if way == "leaves before" else -1]
    assert left == Left(left.id, Chat("matrix", first if way == "leaves before" else last), bob.id)


@pytest.mark.slow
async def test_a_direct_room_stays_direct_along_a_chain(bot, ann):
    first = await ann.create_room(bot, is_direct=True)
    chat = (await bot.next_input()).chat
    await bot.stop()
    last = (await chain(ann, first, 2))[-1]
    await ann.invite(last, bot)
    await bot.start()
    assert await inputs_on_reaching(bot, ann, last) == []
    await bot.send(chat, "Orc")
    assert [event.body for event in await ann.messages(last, bot)] == ["Orc"]
