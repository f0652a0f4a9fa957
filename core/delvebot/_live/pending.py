"""What one window has yet to be sent."""

import asyncio
from collections.abc import Sequence

from delvebot._contracts.site_messages import Signal

_MOST_SIGNALS = 8


class Pending:
    """A signal wakes the window as a change does, but calls for no frame."""

    __slots__ = ("_has_changed", "_signals", "_woken")

    def __init__(self) -> None:
        self._woken = asyncio.Event()
        self._has_changed = False
        self._signals: tuple[Signal, ...] = ()

    def note_change(self) -> None:
        self._has_changed = True
        self._woken.set()

    def add_signal(self, signal: Signal) -> None:
        self._signals = (*self._signals, signal)[-_MOST_SIGNALS:]
        self._woken.set()

    async def take(self) -> tuple[bool, Sequence[Signal]]:
        """Waits for either. Gives whether something has changed, and the signals."""
        await self._woken.wait()
        self._woken.clear()
        taken = self._has_changed, self._signals
        self._has_changed = False
        self._signals = ()
        return taken
