"""Encrypted games: the real `delvebot run`, Redis and Synapse, and matrix-js-sdk as the players."""

from io import BytesIO

import aiohttp
import pytest
from PIL import Image

from tests.matrix.clients.strict import StrictPerson
from tests.matrix.people import Person
from tests.matrix.table import Table

pytestmark = pytest.mark.slow

ENCRYPTION = {"type": "m.room.encryption", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}


@pytest.fixture
def synapse(quick_synapse):
    """Stock rate limits would only add five seconds to each move."""
    return quick_synapse


@pytest.fixture
async def strict(synapse, tmp_path):
    """`await strict("Ann")` registers an account and starts its client."""
    people = []

    async def start(name, *, signed=True):
        people.append(await StrictPerson(http, synapse.url, name).start(tmp_path))
        if signed:
            await people[-1].be_strict()
        return people[-1]

    async with aiohttp.ClientSession() as http:
        yield start
    for person in people:
        await person.stop()


async def encrypted_room(host, *guests):
    room = await host.create_room(*guests, initial_state=[ENCRYPTION])
    for guest in guests:
        await guest.join(await guest.next_invite())
    await host.meets(room, *guests)
    return room


async def encrypted_table(bot, host, *guests):
    room = await encrypted_room(host, *guests)
    await host.invite(room, bot)
    for person in (host, *guests):
        await person.sees(room, "!new", sender=bot)
    return Table(bot, room, [host, *guests])


async def all_read(person, room, bot):
    """The bot's messages, once it is sure that the server holds them encrypted and all are read."""
    on_server = [e for e in await Person.history(person, room, bot) if "state_key" not in e.raw]
    assert {event.raw["type"] for event in on_server} == {"m.room.encrypted"}
    assert not [event for event in on_server if event.body]
    await person.until(lambda: on_server[-1].id in [e.id for e in person.timelines[room]])
    read = {event.id: event for event in await person.history(room, bot)}
    assert [read[event.id].raw["failure"] for event in on_server] == [None] * len(on_server)
    return [read[event.id].body for event in on_server]


async def test_the_client_shuts_out_an_unsigned_device_both_ways(strict):
    """Without this, the other tests could pass with a client that trusts anyone."""
    ann, bob, eve = await strict("Ann"), await strict("Bob"), await strict("Eve", signed=False)
    room = await encrypted_room(ann, bob, eve)
    await ann.say(room, "Hello")
    await bob.sees(room, "Hello", sender=ann)
    await eve.until(lambda: eve.timelines[room])
    assert eve.timelines[room][0].raw["failure"].startswith("MEGOLM_KEY_WITHHELD")

    await eve.say(room, "Let me in")
    await ann.until(lambda: len(ann.timelines[room]) == 2)
    assert ann.timelines[room][1].raw["failure"] == "UNSIGNED_SENDER_DEVICE"


async def test_a_whole_encrypted_game_goes_on_after_kill_9(start_bot, account, strict):
    first = await start_bot(**account.settings).ready()
    table = await encrypted_table(account, await strict("Ann"), await strict("Bob"))
    await table.begin(computers=0)
    await table.place(await table.draw())
    drawer = table.awaited
    await table.draw()
    first.kill()

    # The drawer's first words in this room: their key, too, has to wait for the bot.
    await drawer.say(table.direct_rooms[drawer], "add")
    second = await start_bot(**account.settings).ready()
    await table.next_board()
    assert f"{drawer.name} added a monster" in table.board.body
    await table.place(await table.draw())
    await table.play_to_the_end()

    for person in table.people:
        in_group = await all_read(person, table.room, account)
        assert [body for body in in_group if "🏆" in body] == [table.board.body]
        assert not [body for body in in_group if "You drew" in body]
        in_private = await all_read(person, table.direct_rooms[person], account)
        assert [body for body in in_private if "You drew" in body]
    assert "Traceback" not in first.log + second.log


async def test_an_encrypted_map_decrypts_to_a_png(start_bot, account, strict):
    await start_bot(**account.settings).ready()
    ann = await strict("Ann")
    table = await encrypted_table(account, ann)
    await table.ask(ann, "!new super fantasy", "Seats taken: 1")
    await table.ask(ann, "!begin", "1) ")
    board = await table.ask(ann, "1", "board.png")

    assert board.content["msgtype"] == "m.image"
    assert "url" not in board.content
    with Image.open(BytesIO(await ann.download(board)), formats=["PNG"]) as picture:
        picture.load()
        assert picture.size == (board.content["info"]["w"], board.content["info"]["h"])
    await all_read(ann, table.room, account)
