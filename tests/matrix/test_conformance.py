"""The transport passes the suite that other authors run, against Synapse."""

import html
import re

import pytest

from delvebot.testing.transports import Driver, Seen, TransportSuite
from delvebot_matrix._connector import Matrix
from delvebot_matrix._settings import MatrixSettings
from tests.waiting import patiently

pytestmark = pytest.mark.slow

LINK = re.compile(r"\w+://\S+|\w+\.[a-z]{2,}\b|[@#]\w+:\w+|@room")


@pytest.fixture
def synapse(quick_synapse):
    return quick_synapse


class MatrixDriver(Driver):
    patience = 90

    def __init__(self, account, register):
        blank = {"_env_file": None, "matrix_token": ""}  # Never a developer's own account.
        super().__init__(Matrix(MatrixSettings(**blank | account.settings)))
        self.bot, self.register = account, register
        self.room = None
        self.direct_rooms, self.places = {}, {}

    async def join(self, name):
        person = await self.register(name)
        self.direct_rooms[person] = []
        if self.room:
            await person.join(self.room)
        else:
            self.room = await self.open_room(person, preset="public_chat")
        return person

    async def open_room(self, person, **options):
        room = await person.create_room(self.bot, **options)
        async with patiently("the bot to join", person.latest):
            while not await person.history(room, self.bot):  # Until it has joined.
                await person.sync()
        return room

    async def say(self, person, text, *, private):
        rooms = self.direct_rooms[person]
        if private and not rooms:
            rooms.append(await self.open_room(person, is_direct=True))
        await person.say(rooms[-1] if private else self.room, text)

    async def seen(self, person):
        rooms = self.direct_rooms[person]
        # Not `person.sync`, which waits for news.
        since = {"since": self.places[person]} if person in self.places else {}
        batch = await person.call("GET", "sync", **since)
        self.places[person] = batch["next_batch"]
        for invite in batch.get("rooms", {}).get("invite", {}):
            rooms.append(await person.join(invite))
        return [
            await read(person, event, private=room != self.room)
            for room in (*rooms, self.room)
            for event in await person.messages(room, self.bot)
        ]

    async def rename(self, person, name):
        await person.rename(name)

    async def leave(self, person):
        await person.leave(self.room)

    async def shut_out(self):
        await next(iter(self.direct_rooms)).kick(self.room, self.bot)


async def read(person, event, *, private):
    markup = event.content.get("formatted_body", html.escape(event.body))
    text = html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<br>", "\n")))
    mentions = event.content["m.mentions"]
    return Seen(
        text,
        private=private,
        pinged=person.id in mentions.get("user_ids", ()) or mentions.get("room", False),
        active=re.findall(r'href="(.*?)"', markup) + LINK.findall(f"{text} {event.body}"),
        attachment=await person.download(event) if "url" in event.content else None,
    )


class TestMatrix(TransportSuite):
    @pytest.fixture
    def driver(self, account, person):
        return MatrixDriver(account, person)
