"""Puts the parts together, and keeps them running."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random, SystemRandom

from delvebot._commands.menu import summaries
from delvebot._config import Config
from delvebot._contracts.incoming import Chat, Incoming
from delvebot._contracts.settings import SetupError
from delvebot._contracts.storage import Storage
from delvebot._contracts.transport import Answer, PictureRefused, RetryLater, Transport
from delvebot._delivery.courier import Courier
from delvebot._delivery.posts import Drawing
from delvebot._plugins import Plugins
from delvebot._service.clerk import Clerk
from delvebot._service.desk import Desk
from delvebot._service.sweeper import Sweeper
from delvebot._store.database import OUTAGES, Database
from delvebot._store.outbox import Outbox
from delvebot._store.pacing import Pacer
from delvebot._store.plugin_storage import PluginStorage
from delvebot._store.uptime import Uptime
from delvebot._tables.house import House
from delvebot._tasks import Tasks, backoff, cancel_all
from delvebot._wording import Reader

log = logging.getLogger(__name__)

_GRACE_SECONDS = 5
_STEADY_SECONDS = 60
_DEAF_SECONDS = 45  # The next try may take this long to fail.


class Bot:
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
        self._plugins = plugins
        self._tasks = Tasks()
        by_network = {transport.network: transport for transport in transports}
        self.house = house = House(config, plugins, by_network, random or SystemRandom(), public)
        self._uptime = Uptime(database)
        pacer = Pacer(database) if config.pacing else None
        courier = Courier(Outbox(database), pacer, by_network, self._draw, self._tasks)
        clerk = Clerk(house, database, courier, self._tasks)
        self.sweeper = Sweeper(clerk)
        self.hosts = {
            network: TransportHost(Desk(clerk), transport, config.data_dir / network)
            for network, transport in by_network.items()
        }

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[dict[str, str]]:
        """Sign in everywhere, and give the bot's name on each network."""
        async with AsyncExitStack() as stack:
            names = self.house.names
            for network, host in self.hosts.items():
                stack.push_async_callback(host.transport.close)
                names[network] = await host.transport.connect(host)
            stack.push_async_callback(self._tasks.close, _GRACE_SECONDS)
            yield names

    async def serve(self, on_sweep: Callable[[], None]) -> None:
        """Until cancelled, or until a transport has no more input."""
        await self.sweeper.sweep()
        running = [asyncio.create_task(self._listen(host)) for host in self.hosts.values()]
        running.append(asyncio.create_task(self.sweeper.run(on_sweep)))
        try:
            done, _pending = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            await cancel_all(running)

    async def _listen(self, host: "TransportHost") -> None:
        failures = 0
        while True:
            started = time.monotonic()
            try:
                return await host.transport.listen(host)
            except SetupError:
                raise
            except Exception as error:
                failures = 1 if time.monotonic() - started > _STEADY_SECONDS else failures + 1
                wait = error.seconds if isinstance(error, RetryLater) else backoff(failures)
                log.warning(
                    "Lost %s (%r); trying again in %.0f s.", host.transport.network, error, wait
                )
                if failures > 1:
                    with suppress(*OUTAGES):
                        await self._uptime.note_deaf(host.transport.network, wait + _DEAF_SECONDS)
                await asyncio.sleep(wait)

    async def _draw(self, drawing: Drawing) -> bytes:
        try:
            draw = partial(self._plugins.games[drawing.game].draw, drawing.scene)
            return await asyncio.to_thread(draw, Reader(drawing.language).say)
        except Exception:
            log.exception("The game %s failed to draw its picture.", drawing.game)
            raise PictureRefused from None


@dataclass(frozen=True)
class TransportHost:
    """The `Host` that one transport sees."""

    _desk: Desk
    transport: Transport
    folder: Path

    @property
    def storage(self) -> Storage:
        return PluginStorage(self._desk.clerk.database, self.transport.network)

    def menu(self, language: str = "en") -> Sequence[tuple[str, str]]:
        commands = summaries(self._desk.clerk.house.plugins)
        return [(name, Reader(language).say(summary)) for name, summary in commands.items()]

    async def allows(self, chat: Chat, user_id: str) -> bool:
        return await self._desk.allows(chat, user_id)

    async def language(self, chat: Chat) -> str:
        return (await self._desk.clerk.chats.look(chat)).group.state.language or "en"

    async def receive(self, incoming: Incoming) -> Answer:
        return await self._desk.receive(self.transport, incoming)

    async def settle(self) -> None:
        await self._desk.clerk.tasks.settle()
