"""Two real processes share Redis and the data folder, and the one that leads is killed."""

import re
import time

import pytest

from tests.matrix.device import ENCRYPTED, Device

LEADING = "Leading matrix"


class Player:
    """Reads the bot's messages with an encrypting client, and fails on one that it cannot."""

    def __init__(self, phone, bot):
        self.phone, self._bot = phone, bot
        self._read = set()

    async def reads(self, room, *texts):
        """Wait for a new message with any of these in it."""

        def unread():
            events = self.phone.person.timelines[room]
            theirs = (e for e in events if e.raw["sender"] == self._bot.id)
            messages = (e for e in theirs if e.body or "ciphertext" in e.content)
            return next((e for e in messages if e.id not in self._read), None)

        while True:
            event = await self.phone.person.until(unread)
            self._read.add(event.id)
            body = (await self.phone.decrypt(room, event.raw))["body"]
            if any(text in body for text in texts):
                return body

    async def ask(self, room, text, *answers):
        await self.phone.say(room, text)
        return await self.reads(room, *answers)


@pytest.fixture
async def player(ann, account):
    phone = await Device(ann).sign_in()
    yield Player(phone, account)
    await phone.client.close()


@pytest.mark.slow
async def test_an_encrypted_game_goes_on_when_the_leader_is_killed(start_bot, account, ann, player):
    first = await start_bot(**account.settings).ready()
    await first.logs(LEADING)
    second = await start_bot(**account.settings).ready()
    room = await ann.create_room(account, initial_state=ENCRYPTED)
    await player.reads(room, "!new")
    await player.ask(room, "!new welcome", "Seats taken: 1")
    direct = await ann.join(await ann.next_invite())
    await player.ask(room, "!addbot", "Seats taken: 2")
    board = await player.ask(room, "!begin", "▶ Ann")
    while "draw or pass?" not in board:  # The computer passed at once.
        board = await player.ask(room, "!1", "▶ Ann")
    await player.phone.say(room, "!draw")
    card = re.search(r"You drew (.+?),", await player.reads(direct, "You drew"))[1]
    assert LEADING not in second.log
    devices = await device_ids(account)

    first.kill()
    killed = time.monotonic()
    await player.phone.say(direct, "me")
    assert card in await player.reads(direct, "In your hand")
    print(f"Takeover on Matrix, from kill -9 to an answer: {time.monotonic() - killed:.1f} s")

    board = await player.ask(room, "!add", "Ann added a monster")
    while "🏆" not in board:
        board = await player.ask(room, "!pass" if "draw or pass?" in board else "!1", "▶ Ann", "🏆")
    assert LEADING in second.log
    assert await device_ids(account) == devices
    assert "Traceback" not in first.log + second.log


async def device_ids(account):
    return {device["device_id"] for device in (await account.call("GET", "devices"))["devices"]}
