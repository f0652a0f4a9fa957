"""Puts the parts together, and keeps them running."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random, SystemRandom

from delvebot._background.tasks import Tasks, cancel_all
from delvebot._background.workers import Workers, draw
from delvebot._contracts.settings import SetupError
from delvebot._contracts.transport import PictureRefused, Transport
from delvebot._delivery.courier import Courier
from delvebot._model.posts import Drawing
from delvebot._service.autoplay import Autoplay
from delvebot._service.host import TransportHost
from delvebot._service.inputs import InputHandler
from delvebot._service.listener import Listener
from delvebot._service.sweeper import Sweeper
from delvebot._service.tables import TableService
from delvebot._setup.config import Config
from delvebot._setup.plugins import Plugins
from delvebot._store.database import Database
from delvebot._store.outbox import Outbox
from delvebot._store.pacing import Pacer
from delvebot._store.uptime import Uptime
from delvebot._tables.environment import Environment

log = logging.getLogger(__name__)

_GRACE_SECONDS = 5
_READY_SECONDS = 5


class Bot:
    """One process: every part, wired together."""

    def __init__(
        self,
        config: Config,
        database: Database,
        plugins: Plugins,
        transports: Sequence[Transport],
        *,
        public: bool = True,
        random: Random | None = None,
    ) -> None:
        by_network = {transport.network: transport for transport in transports}
        environment = Environment(config, plugins, by_network, random or SystemRandom(), public)
        tasks = Tasks()
        # Apart, so that no computer's move waits behind pictures.
        self._picture_workers = Workers(plugins, config.workers if public else 0)
        self._computer_workers = Workers(plugins, config.workers if public else 0)

        pacer = Pacer(database) if config.pacing else None
        courier = Courier(database, pacer, by_network, self._draw, tasks)
        autoplay = Autoplay(self._computer_workers, Outbox(database), Uptime(database))
        service = TableService(environment, database, autoplay, courier, tasks)
        inputs = InputHandler(environment, database, service, self._computer_workers, tasks)

        self.environment = environment
        self.sweeper = Sweeper(environment, database, service, courier)
        self.hosts = {
            network: TransportHost(transport, config, plugins, database, inputs, tasks)
            for network, transport in by_network.items()
        }
        self._database = database
        self._courier = courier
        self._inputs = inputs
        self._tasks = tasks

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[dict[str, str]]:
        """Sign in everywhere, and give the bot's name on each network."""
        async with AsyncExitStack() as stack:
            names = self.environment.names
            for network, host in self.hosts.items():
                stack.push_async_callback(host.transport.close)
                names[network] = await _connect(host)
            stack.callback(self._picture_workers.close)
            stack.callback(self._computer_workers.close)
            stack.push_async_callback(self._tasks.close, _GRACE_SECONDS)
            yield names

    async def serve(self, on_sweep: Callable[[], None]) -> None:
        """Until cancelled, or until a transport has no more input."""
        listeners = [
            Listener(host, self._database, self._courier, self.environment.public)
            for host in self.hosts.values()
        ]
        for listener in listeners:
            listener.stand_by()
        running = [asyncio.create_task(self.sweeper.run(on_sweep))]
        try:
            await self.sweeper.swept.wait()  # The tables' time is not known before.
            running += [asyncio.create_task(listener.run()) for listener in listeners]
            done, _pending = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            # Listening ends last, since some networks cannot send without it.
            try:
                await self._inputs.close(_GRACE_SECONDS)
                await self._tasks.close(_GRACE_SECONDS)
            finally:
                await cancel_all(running)

    def trouble(self) -> str:
        """Why this process should be sent no inputs now, if there is a reason."""
        if self._inputs.closed:
            return "stopping"
        if not self.sweeper.swept.is_set():
            return "starting"
        return "no Redis" if time.monotonic() - self.sweeper.swept_at > _READY_SECONDS else ""

    async def _draw(self, drawing: Drawing) -> bytes:
        try:
            return await self._picture_workers.run(draw, drawing)
        except Exception:
            what = "The game %s failed to draw its picture."
            log.exception(what, drawing.game, extra={"game": drawing.game})
            raise PictureRefused from None


async def _connect(host: TransportHost) -> str:
    try:
        return await host.transport.connect(host)
    except SetupError:
        raise
    except Exception as error:  # Its text may quote a token.
        network = host.transport.network
        why = type(error).__name__
        raise SetupError(f"Cannot sign in to {network} ({why}): check its settings.") from None
