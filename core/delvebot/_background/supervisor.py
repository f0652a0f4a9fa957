"""Runs the jobs that last as long as the process."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from delvebot._background.tasks import backoff, cancel_all
from delvebot._background.troubles import Troubles
from delvebot._contracts.settings import SetupError
from delvebot._store.errors import Outage

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[object]]

_MOST_DEATHS = 6
_STEADY_SECONDS = 60


class Supervisor:
    """Starts a job again when it dies. One that returns, or that it gives up on, ends the bot."""

    def __init__(self, troubles: Troubles) -> None:
        self._troubles = troubles
        self._tasks: list[asyncio.Task[None]] = []

    def start(self, name: str, job: Job) -> None:
        self._tasks.append(asyncio.create_task(self._keep(name, job)))

    async def wait(self) -> None:
        """Raises a `SetupError` with the cause, unless a job has simply come to its end."""
        done, _pending = await asyncio.wait(self._tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()

    async def stop(self) -> None:
        await cancel_all(self._tasks)
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _keep(self, name: str, job: Job) -> None:
        deaths = 0
        while True:
            started = time.monotonic()
            try:
                await job()
            except SetupError:
                raise
            except Outage:  # The heartbeat reports it.
                await asyncio.sleep(backoff(1))
            except (Exception, asyncio.CancelledError) as error:
                if _is_being_cancelled():
                    raise
                deaths = 1 if time.monotonic() - started > _STEADY_SECONDS else deaths + 1
                if deaths >= _MOST_DEATHS:
                    raise SetupError(f"Giving up, since {name} keeps failing: {error!r}") from None
                log.error("Starting %s again.", name, exc_info=error)
                pause = backoff(deaths)
                self._troubles.report(name, f"{name} has failed", 2 * pause)
                await asyncio.sleep(pause)
            else:
                return


def _is_being_cancelled() -> bool:
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0
