"""Waiting for conditions, without polling."""

import asyncio

from tests.waiting import QUIET_SECONDS, patiently


class Watched:
    patience = QUIET_SECONDS
    """A wait fails after so many seconds with no change in `str(self)`, which it then shows."""

    def __init__(self):
        self._change = asyncio.Event()

    def changed(self):
        self._change.set()
        self._change = asyncio.Event()

    async def next_change(self):
        await self._change.wait()

    async def until(self, condition, what=None):
        """Wait for `condition()` to give something true, and return that."""
        async with patiently(what or condition, self.__str__, self.patience):
            while not (found := condition()):
                await self._change.wait()
        return found
