"""Taps that wait for the bot's answer."""

import asyncio
import math
import time
from itertools import count
from typing import NamedTuple

from tests.telegram.standin.markup import units
from tests.telegram.standin.refusal import require
from tests.waiting import Patience, ticking

MAX_POPUP = 200


class Popup(NamedTuple):
    text: str
    alert: bool
    url: str = ""


class _FuturePopup(asyncio.Future):
    """Awaiting it fails, like any other wait, once its chat has gone quiet."""

    def __init__(self, chat):
        super().__init__()
        self._chat = chat

    def __await__(self):
        patience = Patience("the answer to a tap", self._chat.__str__, self._chat.patience)
        with ticking(patience, self._give_up):
            return (yield from super().__await__())

    def _give_up(self, failure):
        if not self.done():
            self.set_exception(failure)


class Taps:
    def __init__(self):
        self.lifetime = math.inf
        """Seconds until a tap is too old to answer. Telegram's limit would be a test of speed."""
        self._waiting = {}
        self._ids = count(7_000_000)

    def open(self, chat):
        """A new tap's id, and its future `Popup`."""
        tap_id, popup = str(next(self._ids)), _FuturePopup(chat)
        self._waiting[tap_id] = popup, time.monotonic()
        return tap_id, popup

    def answer(self, tap_id, text, alert, url):
        require(units(text) <= MAX_POPUP, "MESSAGE_TOO_LONG")
        popup, tapped_at = self._waiting.pop(tap_id, (None, 0))
        in_time = popup and time.monotonic() - tapped_at < self.lifetime
        require(in_time, "query is too old and response timeout expired or query ID is invalid")
        if not popup.done():
            popup.set_result(Popup(text, alert, url))
