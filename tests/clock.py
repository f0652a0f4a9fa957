"""Time under a test's control: for the core in the test's process, and for a real bot process."""

import asyncio
import time
from types import SimpleNamespace

import pytest
import redis

from delvebot._model import steady_time
from delvebot._service import listener, reception
from delvebot._store import locks
from delvebot._store.keys import Keys

_NEVER = 3600
_TICK = 0.0001
_SHORTEST_REAL_DEADLINE = 1


class StillClock:
    """Within its block the core's time moves only by `skipped`, however slow the machine is.

    Nor does any of the product's deadlines run out, unless a test cuts it to under a second.
    """

    def __init__(self):
        self.skipped = 0.0
        self.patch = pytest.MonkeyPatch()
        """What is set with this is put back as the block ends."""
        self._ticks = 0

    def __enter__(self):
        system_time = time.time()
        monotonic_time = time.monotonic()
        real_timeout = asyncio.timeout

        def timeout(seconds):
            is_cut_short = seconds is not None and seconds < _SHORTEST_REAL_DEADLINE
            return real_timeout(seconds if is_cut_short else None)

        steady = SimpleNamespace(monotonic=lambda: monotonic_time + self._passed())
        self.patch.setattr(steady_time, "time", steady)
        self.patch.setattr(steady_time, "_offset", steady_time._offset)
        self.patch.setattr(time, "time", lambda: system_time + self._passed())
        self.patch.setattr(asyncio, "timeout", timeout)
        self.patch.setattr(reception, "_SLOW_SECONDS", _NEVER)
        self.patch.setattr(listener, "LOCK_SECONDS", _NEVER)
        self.patch.setattr(locks, "LOCK_SECONDS", _NEVER)
        self.patch.setattr(locks.Lock.hold, "__defaults__", (_NEVER,))
        return self

    def __exit__(self, *_error):
        self.patch.undo()

    def _passed(self):
        """Each reading is a little later than the last, so that events keep their order."""
        self._ticks += 1
        return self.skipped + self._ticks * _TICK


def skip_time(redis_url, seconds):
    """As if every table had waited this much longer. A process reads it twice a second."""
    with redis.Redis.from_url(redis_url) as client:
        client.hincrbyfloat(Keys().uptime(), "downtime", -seconds)


def fake_outage(redis_url, seconds):
    """As if the bot had been down this long. Call it between a stop and a start.

    No time really passes, so the tables' time goes back: keep it to a few minutes.
    """
    with redis.Redis.from_url(redis_url) as client:
        client.hset(Keys().uptime(), "beat", time.time() - seconds)
