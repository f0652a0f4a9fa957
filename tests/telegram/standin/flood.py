"""Flood control: Telegram's published rates, as sliding windows."""

import math
import time
from collections import defaultdict, deque

from tests.telegram.standin.refusal import Refusal

# (scope, messages and edits, in so many seconds)
LIMITS = (
    ("group", 20, 60),
    ("chat", 60, 60),  # One a second...
    ("chat", 3, 1),  # ...with the "short bursts" for which Telegram gives no figure.
    ("bot", 30, 1),
)


class FloodControl:
    def __init__(self, enabled):
        self.enabled = enabled
        self.clock = time.monotonic
        self._recent = defaultdict(deque)

    def admit(self, chat):
        if not self.enabled:
            return
        now, wait, windows = self.clock(), 0, []
        for limit in LIMITS:
            scope, most, seconds = limit
            if scope == "group" and chat.private:
                continue
            window = self._recent[limit, None if scope == "bot" else chat.id]
            while window and window[0] <= now - seconds:
                window.popleft()
            if len(window) >= most:
                wait = max(wait, math.ceil(window[0] + seconds - now))
            windows.append(window)
        if wait:
            raise Refusal(429, f"retry after {wait}", retry_after=wait)
        for window in windows:
            window.append(now)
