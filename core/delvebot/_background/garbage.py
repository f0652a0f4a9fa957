"""Runs Python's garbage collector in short steps.

Left alone, it waits until more objects are made than freed. A move replaces a watched table's
objects one for one, so it would wait long, and then stop everything to look at all those tables.
"""

import asyncio
import gc
import sys
from typing import NoReturn

_SECONDS = 1.0
_STEPS_TO_A_FULL_ONE = 600
_NEVER = 2**30
_MORE_THAN_MOVES_HOLD = 100_000
"""Objects. With fewer, it would search the moves in hand, which are about to be freed anyway."""

# In the allocator's blocks, of which a window takes about 400.
_QUICK_TO_SEARCH = 150_000
_WORTH_A_PAUSE = 3_000_000

_exempt = 0


def exempt_start_up() -> None:
    """Start-up's objects stay for good, and moves make many short-lived ones but few cycles."""
    global _exempt
    gc.freeze()
    gc.set_threshold(_MORE_THAN_MOVES_HOLD, 0, _NEVER)
    _exempt = sys.getallocatedblocks()


async def keep_collecting() -> NoReturn:
    """A full one cannot be split, so a busy process has one only when its memory has grown much."""
    alive = 0
    while True:
        for _step in range(_STEPS_TO_A_FULL_ONE):
            await asyncio.sleep(_SECONDS)
            gc.collect(generation=1)
        if not _QUICK_TO_SEARCH < _blocks() < max(_WORTH_A_PAUSE, 2 * alive):
            gc.collect()
            alive = _blocks()


def _blocks() -> int:
    return sys.getallocatedblocks() - _exempt
