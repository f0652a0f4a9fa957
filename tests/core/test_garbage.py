import asyncio
import gc
import weakref

import pytest

from delvebot._background import garbage
from delvebot._background.tasks import cancel_all
from tests.waiting import until


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize(("is_old", "steps"), [(False, 10**9), (True, 2)])
async def test_a_cycle_is_freed_though_nothing_else_is_made(monkeypatch, request, is_old, steps):
    monkeypatch.setattr(garbage, "_SECONDS", 0.01)
    monkeypatch.setattr(garbage, "_STEPS_TO_A_FULL_ONE", steps)
    request.addfinalizer(gc.enable)
    gc.disable()
    cycle = Cycle()
    reference = weakref.ref(cycle)
    if is_old:
        gc.collect(generation=1)
    del cycle
    assert reference()

    collecting = asyncio.create_task(garbage.keep_collecting())
    await until(lambda: reference() is None)
    await cancel_all([collecting])
