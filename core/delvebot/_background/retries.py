"""A question to a network, asked again after a hiccup."""

import asyncio
from collections.abc import Awaitable, Callable

from delvebot._background.tasks import backoff
from delvebot._contracts.transport import RetryLater

_RETRIES = 3
_LONGEST_PAUSE = 10
"""Seconds. The chat's other inputs wait meanwhile."""


async def answer_to(question: Callable[[], Awaitable[bool]]) -> bool:
    """The last failure is raised, since a guess could let the wrong person in."""
    for failures in range(_RETRIES):
        try:
            return await question()
        except RetryLater as pause:
            await asyncio.sleep(min(pause.seconds, _LONGEST_PAUSE))
        except Exception:
            await asyncio.sleep(backoff(failures))
    return await question()
