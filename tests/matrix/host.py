"""The transport with a small stand-in for the core behind it."""

import asyncio
import contextlib
import secrets

from delvebot import Answer, Message, Span
from delvebot_matrix._connector import Matrix
from delvebot_matrix._settings import MatrixSettings
from tests.waiting import patiently


class MemoryStorage(dict):
    async def get(self, key):
        return super().get(key)

    async def put(self, key, value, *, seconds=None):
        self[key] = value

    async def update(self, key, change, *, seconds=None):
        self[key] = change(super().get(key))


def message(*spans, **more):
    spans = [Span(span) if isinstance(span, str) else span for span in spans]
    return Message(**{"key": secrets.token_hex(8), "spans": spans} | more)


class Bot:
    """An account, the transport that is signed in to it, and that transport's `Host`."""

    def __init__(self, account, folder):
        self.account = account
        self.id = account.id
        self.storage = MemoryStorage()
        self.folder = folder
        self.unwelcome = set()
        self.fails_on = None
        self.transport = self.listening = None
        self._inputs = asyncio.Queue()

    async def connect(self, **settings):
        await self.stop()
        blank = {"_env_file": None, "matrix_token": ""}  # Never a developer's own account.
        self.transport = Matrix(MatrixSettings(**blank | self.account.settings | settings))
        return await self.transport.connect(self)

    def listen(self):
        self.listening = asyncio.create_task(self.transport.listen(self))

    async def start(self, **settings):
        await self.connect(**settings)
        self.listen()

    async def stop(self):
        if self.listening and self.listening.cancel():
            with contextlib.suppress(asyncio.CancelledError):
                await self.listening
        if self.transport:
            await self.transport.close()

    async def allows(self, chat, user_id):
        return chat not in self.unwelcome

    async def language(self, chat):
        return "en"

    async def receive(self, incoming):
        if self.fails_on and self.fails_on == getattr(incoming, "text", None):
            raise ConnectionError("Redis is down")
        self._inputs.put_nowait(incoming)
        return Answer()

    async def next_input(self):
        taking = asyncio.create_task(self._inputs.get())
        try:
            async with patiently("an input"):
                await asyncio.wait([taking, self.listening], return_when="FIRST_COMPLETED")
            if self.listening.done():
                self.listening.result()
            assert taking.done(), "No input came."
            return taking.result()
        finally:
            taking.cancel()

    async def inputs_until(self, text):
        """Those before the message with this text, which shows that nothing else is to come."""
        inputs = []
        while getattr(incoming := await self.next_input(), "text", None) != text:
            inputs.append(incoming)
        return inputs

    async def send(self, chat, *spans, **more):
        return await self.transport.send(chat, message(*spans, **more))
