"""Waiting for conditions, without polling."""

import asyncio


class Watched:
    patience = 30
    """Seconds after which a wait fails, showing `str(self)`."""

    def __init__(self):
        self._change = asyncio.Event()

    def changed(self):
        self._change.set()
        self._change = asyncio.Event()

    async def next_change(self):
        await self._change.wait()

    async def until(self, condition):
        """Wait for `condition()` to give something true, and return that."""
        try:
            async with asyncio.timeout(self.patience):
                while not (found := condition()):
                    await self._change.wait()
        except TimeoutError:
            raise AssertionError(f"Waited in vain.\n{self}") from None
        return found
