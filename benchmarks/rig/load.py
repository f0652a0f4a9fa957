"""Two ways to keep groups busy. Each gives the seconds from every tap to its answer."""

import asyncio
from collections.abc import Sequence
from random import Random
from time import perf_counter

from benchmarks.rig.players import Group


async def flat_out(groups: Sequence[Group], seconds: float) -> list[float]:
    """Each group taps again as soon as its board has come."""
    deadline, answers = perf_counter() + seconds, []

    async def keep_moving(group: Group) -> None:
        while perf_counter() < deadline:
            answers.append(await group.move())

    await asyncio.gather(*map(keep_moving, groups))
    return answers


async def steady(groups: Sequence[Group], rate: float, seconds: float, seed: int) -> list[float]:
    """So many taps a second, at random moments that do not depend on the bot's speed."""
    random, began = Random(seed), perf_counter()
    free = asyncio.Queue[Group]()
    for group in random.sample(groups, len(groups)):
        free.put_nowait(group)

    async def tap_at(moment: float) -> float:
        await asyncio.sleep(began + moment - perf_counter())
        due = perf_counter()
        group = await free.get()  # If all are still waiting for boards, that counts too.
        answer = perf_counter() - due + await group.move()
        free.put_nowait(group)
        return answer

    moments = [random.uniform(0, seconds) for _tap in range(round(rate * seconds))]
    return await asyncio.gather(*map(tap_at, moments))
