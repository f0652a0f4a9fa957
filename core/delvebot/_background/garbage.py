"""Runs Python's garbage collector in short steps.

Left alone, it waits until more objects are made than freed. A move replaces a watched table's
objects one for one, so it would wait long, and then stop everything to look at all those tables.
"""

import asyncio
import gc
from typing import NoReturn

_SECONDS = 1.0
_STEPS_TO_A_FULL_ONE = 600


def exempt_start_up() -> None:
    """Start-up's objects stay for good, and moves make many short-lived ones but few cycles."""
    gc.freeze()
    gc.set_threshold(20_000)


async def keep_collecting() -> NoReturn:
    while True:
        for _step in range(_STEPS_TO_A_FULL_ONE):
            await asyncio.sleep(_SECONDS)
            gc.collect(generation=1)
        gc.collect()
