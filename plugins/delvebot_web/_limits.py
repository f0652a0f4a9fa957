"""How much of a process one window, one holder of keys and one address may have."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from delvebot import Http
from delvebot_web._settings import WebSettings

_log = logging.getLogger(__package__)

LARGEST_MESSAGE = 8192
"""Bytes. Telegram's launch data is the longest."""
HELLO_SECONDS = 5
SEND_SECONDS = 15
SILENT_SECONDS = 35
"""A window pings every 10 seconds."""

_MESSAGES_A_SECOND = 10
_BURST = 30
_MOST_STRANGERS = 500
_MOST_STRANGERS_AN_ADDRESS = 20
_MOST_FOR_A_HOLDER = 20
_WORK_A_SECOND = 10
_WORK_BURST = 200
_HOLDERS_AN_ADDRESS = 5
_QUIET_SECONDS = 60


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
    """Shares the process out. A holder is a person, or an onlooker's key. An address may be ""."""

    def __init__(self, settings: WebSettings, http: Http) -> None:
        self._settings = settings
        self._http = http
        self._strangers: dict[Callable[[], None], str] = {}
        self._windows = 0
        self._by_holder = Counter[str]()
        self._by_address = Counter[str]()
        self._holders_work = _Debts()
        self._addresses_work = _Debts()
        self._quiet_until: dict[str, float] = {}

    @contextmanager
    def stranger(self, address: str, drop: Callable[[], None]) -> Iterator[None]:
        """A socket that has shown no key. A player's is quick, so the oldest gives way."""
        self._require_room(address)
        if address and list(self._strangers.values()).count(address) >= _MOST_STRANGERS_AN_ADDRESS:
            raise self._crowded("an address has too many sockets that show no key", address)
        if len(self._strangers) >= min(_MOST_STRANGERS, self._http.most_files // 8):
            drop_oldest = next(iter(self._strangers))
            self.report("too many sockets show no key", self._strangers.pop(drop_oldest))
            drop_oldest()
        self._strangers[drop] = address
        try:
            yield
        finally:
            self._strangers.pop(drop, None)

    @contextmanager
    def window(self, holder: str, address: str) -> Iterator[None]:
        self._require_room(address)
        if self._by_holder[holder] >= _MOST_FOR_A_HOLDER:
            raise self._crowded("a person or an onlooker's link has too many windows", address)
        self._windows += 1
        try:
            with _counted(self._by_holder, holder), _counted(self._by_address, address):
                yield
        finally:
            self._windows -= 1

    async def pace(self, holder: str, address: str, work: int) -> None:
        """Wait until they may ask for this much more. Opening another socket does not help."""
        seconds = self._holders_work.add(holder, work)
        if address:
            seconds = max(seconds, self._addresses_work.add(address, work / _HOLDERS_AN_ADDRESS))
        if seconds > 0:
            self.report("somebody asks for screens too quickly", address)
            await asyncio.sleep(seconds)

    def report(self, limit: str, address: str) -> None:
        """Each limit at most once a minute."""
        now = time.monotonic()
        if now >= self._quiet_until.get(limit, 0):
            self._quiet_until[limit] = now + _QUIET_SECONDS
            _log.warning("The web app is at a limit: %s (from %s).", limit, address or "nearby")

    def _require_room(self, address: str) -> None:
        if self._windows >= self._settings.web_most_pages:
            raise self._crowded("it has DELVEBOT_WEB_MOST_PAGES windows", address)
        if self._windows >= self._http.most_files // 2:
            raise self._crowded("windows have half of its open files, so raise ulimit -n", address)
        if address and self._by_address[address] >= self._settings.web_pages_an_address:
            raise self._crowded("an address has DELVEBOT_WEB_PAGES_AN_ADDRESS windows", address)

    def _crowded(self, limit: str, address: str) -> Crowded:
        self.report(limit, address)
        return Crowded()


class _Debts:
    """When each will have paid off the work that they have asked for."""

    def __init__(self) -> None:
        self._paid_at: dict[str, float] = {}

    def add(self, who: str, work: float) -> float:
        """Gives the seconds that they must wait first."""
        now = time.monotonic()
        paid_at = max(now, self._paid_at.pop(who, now)) + work / _WORK_A_SECOND
        self._paid_at[who] = paid_at
        while self._paid_at[oldest := next(iter(self._paid_at))] < now:
            del self._paid_at[oldest]
        return paid_at - now - _WORK_BURST / _WORK_A_SECOND


@contextmanager
def _counted(counts: Counter[str], name: str) -> Iterator[None]:
    counts[name] += 1
    try:
        yield
    finally:
        counts[name] -= 1
        if not counts[name]:
            del counts[name]
