"""How much a page may ask of a process."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

LARGEST_MESSAGE = 8192
"""Bytes. Telegram's launch data is the longest."""
HELLO_SECONDS = 5
SEND_SECONDS = 15

_MESSAGES_A_SECOND = 10
_BURST = 30
_MOST_STRANGERS = 500
_MOST_FOR_A_KEY = 20


class Crowded(Exception):
    """There is no room for another socket just now."""


class Rate:
    """One socket's allowance of messages."""

    def __init__(self) -> None:
        self._allowed: float = _BURST
        self._at = time.monotonic()

    def allows_another(self) -> bool:
        now = time.monotonic()
        self._allowed = min(_BURST, self._allowed + (now - self._at) * _MESSAGES_A_SECOND) - 1
        self._at = now
        return self._allowed >= 0


class Occupancy:
    """Counts sockets. Those that have shown no key cannot crowd out the pages that are open."""

    def __init__(self, most_pages: int) -> None:
        self._most_pages = most_pages
        self._pages = 0
        self._strangers = 0
        self._by_key = Counter[str]()

    @contextmanager
    def stranger(self) -> Iterator[None]:
        if self._strangers >= _MOST_STRANGERS or self._pages >= self._most_pages:
            raise Crowded
        self._strangers += 1
        try:
            yield
        finally:
            self._strangers -= 1

    @contextmanager
    def page(self, key: str) -> Iterator[None]:
        if self._pages >= self._most_pages or self._by_key[key] >= _MOST_FOR_A_KEY:
            raise Crowded
        self._pages += 1
        self._by_key[key] += 1
        try:
            yield
        finally:
            self._pages -= 1
            self._by_key[key] -= 1
            if not self._by_key[key]:
                del self._by_key[key]
