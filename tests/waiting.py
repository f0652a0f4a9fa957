"""Waits that give up when nothing progresses, however slow the machine. See docs/testing.md."""

import asyncio
import contextlib
import os
import time
from pathlib import Path

QUIET_SECONDS = int(os.environ.get("TEST_PATIENCE") or 45)
"""More than the bot's longest backoff, and too little for a reminder to replace a lost board."""
TICK = 0.25
_BUSY_WEIGHT = 0.1
"""Not 0, so that a process in an endless loop is given up on too."""
_POLL = 0.02
_MOST_SHOWN = 8000


class WaitedInVain(AssertionError):
    """Nothing progressed for a good while."""


class Patience:
    """One wait. `what` is a text or the awaited condition, and any change in `seen()` is progress.

    It counts ticks and reads no clock, so time in which the test itself got no core is free.
    """

    def __init__(self, what, seen=str, seconds=QUIET_SECONDS):
        self._what, self._seen, self._seconds = what, seen, seconds
        self._last_seen = None
        self._quiet = 0

    def tick(self):
        """Call this after each `TICK` of waiting. It raises once the patience has run out."""
        if (seen := self._seen()) != self._last_seen:
            self._last_seen = seen
            self._quiet = 0
            return
        self._quiet += TICK * (_BUSY_WEIGHT if _a_child_is_busy(os.getpid()) else 1)
        if self._seconds is not None and self._quiet >= self._seconds:
            raise WaitedInVain(
                f"Waited in vain for {_describe(self._what)}: no progress in {self._seconds} s.\n"
                f"Last seen:\n{str(seen)[-_MOST_SHOWN:]}"
            )


@contextlib.contextmanager
def ticking(patience, give_up):
    """Tick on the running loop, and hand the failure to `give_up`."""
    loop = asyncio.get_running_loop()

    def tick():
        nonlocal timer
        try:
            patience.tick()
        except Exception as failure:
            give_up(failure)
        else:
            timer = loop.call_later(TICK, tick)

    timer = loop.call_later(TICK, tick)
    try:
        yield
    finally:
        timer.cancel()


@contextlib.asynccontextmanager
async def patiently(what, seen=str, seconds=QUIET_SECONDS):
    """Use it where you would use `asyncio.timeout`."""
    failures = []

    def give_up(failure):
        failures.append(failure)
        limit.reschedule(0)

    try:
        async with asyncio.timeout(None) as limit:
            with ticking(Patience(what, seen, seconds), give_up):
                yield
    except TimeoutError:
        if failures:
            raise failures[0] from None
        raise


async def until(condition, what=None, seen=str):
    """Poll until `condition()` gives something true, and return that."""
    async with patiently(what or condition, seen):
        while not (found := condition()):  # noqa: ASYNC110 (other processes set no event)
            await asyncio.sleep(_POLL)
    return found


def block_until(condition, what=None, seen=str, seconds=QUIET_SECONDS):
    """`until`, for code without an event loop."""
    patience = Patience(what or condition, seen, seconds)
    while True:
        for _poll in range(round(TICK / _POLL)):
            if found := condition():
                return found
            time.sleep(_POLL)
        patience.tick()


def _describe(what):
    if code := getattr(what, "__code__", None):
        return f"the condition at {code.co_filename}:{code.co_firstlineno}"
    return what


def _a_child_is_busy(pid):
    """Whether a process below this one is running, or waits for a core or the disk.

    That covers a program that is starting, drawing or thinking. Only Linux tells.
    """
    with contextlib.suppress(OSError):  # It may end while we look.
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listing.read_text().split():
                state = Path(f"/proc/{child}/stat").read_text().rpartition(") ")[2][:1]
                if state in ("R", "D") or _a_child_is_busy(child):
                    return True
    return False
