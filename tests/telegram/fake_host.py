"""The core, as far as the transport can tell."""

import asyncio

from delvebot import Answer
from delvebot._background.servers import Servers
from tests.telegram.standin.watched import Watched


class FakeStorage(dict):
    """Nothing expires by itself."""

    async def get(self, key):
        return super().get(key)

    async def put(self, key, value, *, seconds=None):
        self[key] = value


class FakeHost(Watched):
    def __init__(self):
        super().__init__()
        self.commands = [("new", "Open a table"), ("join", "Take a seat")]
        self.languages = ("en", "hu")
        self.received = []
        self.answer = Answer()
        self.failures = []
        self.storage = FakeStorage()
        self.http = Servers()
        self.slow = {}
        """By chat id: an event that its inputs wait for."""
        self.storing = asyncio.Event()
        """Clear it to keep inputs waiting, as a slow Redis would."""
        self.storing.set()

    def __str__(self):
        return f"Received: {self.received}"

    def menu(self, language="en"):
        return self.commands if language == "en" else [("new", "Új asztal")]

    async def receive(self, incoming):
        self.received.append(incoming)
        self.changed()
        await self.slow.get(incoming.chat.id, self.storing).wait()
        if self.failures:
            raise self.failures.pop()
        return self.answer
