"""The bot's own time, in seconds. It starts as the system's, and no step of that clock moves it."""

import time

_offset = time.time() - time.monotonic()


def now() -> float:
    return time.monotonic() + _offset


def catch_up(shared: float) -> None:
    """Processes that share a Redis all take the latest of their times, so it never goes back."""
    global _offset
    _offset += max(0.0, shared - now())
