"""Joins and new rooms that are slow or fail at first, as they do across servers."""

import asyncio
from contextlib import closing

import pytest

from delvebot import Arrived, Chat, Undeliverable
from tests.matrix.situations.proxy import APPROVAL, Proxy
from tests.matrix.test_direct_rooms import bodies, private
from tests.waiting import until


@pytest.fixture
def proxy(synapse):
    with closing(Proxy(synapse.url)) as proxy:
        yield proxy


@pytest.fixture
async def bot(stopped_bot, proxy):
    await stopped_bot.start(matrix_homeserver=proxy.url)
    return stopped_bot


async def joined_rooms(bot):
    return (await bot.account.call("GET", "joined_rooms"))["joined_rooms"]


async def test_a_slow_join_holds_up_no_other_room(bot, proxy, ann, room):
    with proxy.answering("/join/", "late"):
        slow = await ann.create_room(bot)
        await until(lambda: proxy.count(f"/join/{slow}"))
        await ann.say(room, "meanwhile")
        assert await bot.inputs_until("meanwhile") == []
    assert (await bot.next_input()).chat.id == slow


@pytest.mark.parametrize("answer", ["403", "5xx", "429"])
async def test_a_join_that_fails_at_first_is_tried_again(bot, proxy, ann, answer):
    with proxy.answering("/join/", answer):
        await ann.create_room(bot, is_direct=True)
        await until(lambda: proxy.count("/join/") >= 2)
    arrived = await bot.next_input()
    assert (type(arrived), arrived.chat) == (Arrived, private(ann))


async def test_a_join_that_a_restart_cuts_short_goes_on(bot, proxy, ann, room):
    with proxy.answering("/join/", "nothing"):
        new = await ann.create_room(bot)
        await until(lambda: proxy.count(f"/join/{new}"))
        for marker in ("the invite is stored", "by now"):
            await ann.say(room, marker)
            await bot.inputs_until(marker)
        await bot.stop()
    await bot.start()
    while (await bot.next_input()).chat.id != new:  # The last marker may come again.
        pass
    assert new in await joined_rooms(bot)


@pytest.mark.parametrize("slow", ["/createRoom", "/state/m.room.member"])
async def test_a_send_that_gives_up_on_a_slow_room_makes_no_second_one(bot, proxy, ann, slow):
    with proxy.answering(slow, "late"):
        first = asyncio.create_task(bot.send(private(ann), "Orc"))
        await until(lambda: proxy.count(slow))
        first.cancel()
        second = asyncio.create_task(bot.send(private(ann), "Orc"))
    await second
    assert await joined_rooms(bot) == [room := await ann.join(await ann.next_invite())]
    assert await bodies(ann, room, bot) == ["Orc"]


async def test_a_room_whose_invite_failed_is_used_for_the_next(bot, proxy, ann):
    with proxy.answering("/state/m.room.member", "5xx"), pytest.raises(Undeliverable):
        await bot.send(private(ann), "Orc")
    del bot.storage[f"uninvitable:{ann.id}"]
    await bot.send(private(ann), "Lich")
    assert await joined_rooms(bot) == [await ann.next_invite()]


async def test_a_room_that_has_emptied_is_left(bot, proxy, ann, bob, room):
    await ann.invite(room, bob)
    await bot.send(private(ann), "Orc")
    await ann.leave(await ann.join(await ann.next_invite()))
    await ann.leave(await bob.join(room))
    await bob.say(room, "still here")
    await bot.inputs_until("still here")
    assert room in await joined_rooms(bot)

    await bob.leave(room)
    await until(lambda: proxy.count("/forget") == 2)
    assert await joined_rooms(bot) == []


async def test_an_identity_reset_that_needs_approval_logs_its_address(stopped_bot, proxy, caplog):
    with proxy.answering("/device_signing/upload", "approval"):
        await stopped_bot.start(matrix_homeserver=proxy.url)
        await until(lambda: APPROVAL in caplog.text)
    assert "DELVEBOT_MATRIX_RESET_IDENTITY=on" in caplog.text


async def test_a_ban_is_known_and_a_kick_is_none(bot, ann, bob, room):
    await ann.invite(room, bob)
    await ann.kick(room, bob)
    assert not await bot.transport.is_banned(Chat("matrix", room), bob.id)
    await ann.call("POST", f"rooms/{room}/ban", {"user_id": bob.id})
    assert await bot.transport.is_banned(Chat("matrix", room), bob.id)
