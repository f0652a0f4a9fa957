"""Taps that wait for the bot's answer."""

import asyncio
import time
from itertools import count
from typing import NamedTuple

from tests.telegram.standin.markup import units
from tests.telegram.standin.refusal import require

MAX_POPUP = 200


class Popup(NamedTuple):
    text: str
    alert: bool


class Taps:
    def __init__(self):
        self.lifetime = 15
        """Seconds until a tap is too old to answer."""
        self._waiting = {}
        self._ids = count(7_000_000)

    def open(self):
        """A new tap's id, and its future `Popup`."""
        tap_id, popup = str(next(self._ids)), asyncio.get_running_loop().create_future()
        self._waiting[tap_id] = popup, time.monotonic()
        return tap_id, popup

    def answer(self, tap_id, text, alert):
        require(units(text) <= MAX_POPUP, "MESSAGE_TOO_LONG")
        popup, tapped_at = self._waiting.pop(tap_id, (None, 0))
        in_time = popup and time.monotonic() - tapped_at < self.lifetime
        require(in_time, "query is too old and response timeout expired or query ID is invalid")
        if not popup.cancelled():
            popup.set_result(Popup(text, alert))
