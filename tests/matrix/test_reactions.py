import asyncio

import pytest

from delvebot import Arrived, Button, Chat, RetryLater, Tapped, User


def choices(count):
    return [[Button(f"Choice {n}", f"data{n}", str(n))] for n in range(1, count + 1)]


async def react(person, room, event_id, key):
    relation = {"rel_type": "m.annotation", "event_id": event_id, "key": key}
    return await person.post(room, "m.reaction", {"m.relates_to": relation})


def reactions(events):
    return [e.content["m.relates_to"]["key"] for e in events if e.raw["type"] == "m.reaction"]


async def test_a_number_on_a_board_is_a_tap_even_after_a_restart(bot, ann, room):
    board = await bot.send(Chat("matrix", room), "A board", buttons=choices(12), awaited=[])
    await bot.start()
    for key, data in [("1\ufe0f\u20e3", "data1"), ("2\u20e3", "data2"), ("🔟", "data10")]:
        tap = await react(ann, room, board, key)
        assert await bot.next_input() == Tapped(
            tap, Chat("matrix", room), User(ann.id, "Ann"), data
        )
    assert reactions(await ann.history(room, bot)) == []


async def test_other_reactions_get_silence(bot, ann, room):
    board = await bot.send(Chat("matrix", room), "A board", buttons=choices(2), awaited=[])
    talk = await bot.send(Chat("matrix", room), "Hello")
    for event_id, key in [(board, "👍"), (board, "1"), (board, "3\u20e3"), (talk, "1\u20e3")]:
        await react(ann, room, event_id, key)
    await ann.say(room, "done")
    assert await bot.inputs_until("done") == []


@pytest.mark.parametrize("direct", [False, True])
async def test_a_tap_belongs_to_the_boards_thread_or_direct_room(bot, ann, direct):
    room = await ann.create_room(bot, is_direct=direct)
    chat = (await bot.next_input()).chat
    if not direct:
        chat = Chat("matrix", room, topic=await bot.send(chat, "Hello"))
    await react(ann, room, await bot.send(chat, "A card", buttons=choices(2)), "2\u20e3")
    tapped = await bot.next_input()
    assert (tapped.chat, tapped.data) == (chat, "data2")


async def test_only_the_newest_board_is_missed_when_deleted(bot, ann, room):
    chat = Chat("matrix", room)
    old, new = [await bot.send(chat, "A board", awaited=[]) for _board in range(2)]
    for number, event_id in enumerate([old, await bot.send(chat, "Talk"), new]):
        redaction = await ann.call("PUT", f"rooms/{room}/redact/{event_id}/{number}", {})
    assert await bot.next_input() == Arrived(redaction["event_id"], chat)


async def test_seeds_are_the_boards_numbers_and_no_taps(bot, ann, room):
    await bot.start(matrix_reactions="on")
    await bot.send(Chat("matrix", room), "A board", buttons=choices(2), awaited=[])
    await ann.until(lambda: reactions(ann.timelines[room]) == ["1️⃣", "2️⃣"])
    await ann.say(room, "done")
    assert await bot.inputs_until("done") == []


@pytest.mark.slow
async def test_seeding_gives_up_at_a_rate_limit(bot, ann, room):
    await bot.start(matrix_reactions="on")
    chat = Chat("matrix", room)
    for _message in range(5):
        await bot.send(chat, "Talk")
    await bot.send(chat, "A board", buttons=choices(10), awaited=[])
    await bot.transport._number_reactions._adding[chat]
    assert 0 < len(reactions(await ann.history(room, bot))) < 10


async def test_a_number_in_reply_to_an_older_board_is_that_boards(bot, ann, room):
    chat = Chat("matrix", room)
    old, new = [await bot.send(chat, "A board", buttons=choices(12), awaited=[]) for _n in range(2)]
    for board in (old, new):
        await ann.say(room, "12", {"m.relates_to": {"m.in_reply_to": {"event_id": board}}})
    assert (await bot.next_input()).data == "data12"
    assert (await bot.next_input()).text == "12"


async def test_seeds_come_by_themselves_without_a_limit_and_skip_unused_numbers(bot, ann, room):
    await bot.start(matrix_reactions="auto")
    buttons = [*choices(1), *[[Button("", "", "")]] * 7, *choices(2)]
    await bot.send(Chat("matrix", room), "A board", buttons=buttons, awaited=[])
    await ann.until(lambda: reactions(ann.timelines[room]) == ["1️⃣", "9️⃣", "🔟"])


@pytest.mark.slow
async def test_a_rate_limit_turns_them_off(bot, ann, room):
    await bot.start(matrix_reactions="auto")
    chat = Chat("matrix", room)
    await bot.send(chat, "A board", buttons=choices(10), awaited=[])
    await bot.transport._number_reactions._adding[chat]
    seeded = reactions(await ann.history(room, bot))
    while True:
        try:
            await bot.send(chat, "The next board", buttons=choices(2), awaited=[])
            break
        except RetryLater as limit:
            await asyncio.sleep(limit.seconds)
    assert 0 < len(seeded) < 10
    assert bot.transport._number_reactions._adding == {}
