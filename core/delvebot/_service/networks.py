"""Starts each network by itself, and tries again with one that fails while another works."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NoReturn

from delvebot._background.tasks import backoff, cancel_all
from delvebot._background.troubles import Troubles
from delvebot._contracts.settings import SetupError
from delvebot._service.host import TransportHost
from delvebot._service.listener import Listener
from delvebot._store.database import Database
from delvebot._store.errors import Outage
from delvebot._store.locks import LOCK_SECONDS, Lock
from delvebot._tables.environment import Environment

log = logging.getLogger(__name__)

_RENEWAL_SECONDS = 1


@dataclass
class Networks:
    """Signs in to the networks, and runs their listeners."""

    _environment: Environment
    _database: Database
    _listeners: Mapping[str, Listener]
    _troubles: Troubles
    _on_ready: Callable[[], None]
    """Called when each network has had its first try."""
    _tried: set[str] = field(default_factory=set)
    _failures: dict[str, str] = field(default_factory=dict)

    async def serve(self, network: str) -> None:
        """Until it has no more input. Raises a `SetupError` once every network has failed."""
        tries = 0
        while True:
            try:
                return await self._serve(network)
            except SetupError as error:
                self._note_failure(network, str(error))
            tries += 1
            await asyncio.sleep(backoff(tries))

    async def _serve(self, network: str) -> None:
        listener = self._listeners[network]
        names = self._environment.names
        name = names.get(network) or await sign_in(listener.host)
        identity = Lock(self._database, self._database.keys.identity(network), name)
        if self._environment.public:
            await _claim(identity, network)
        names[network] = name
        self._failures.pop(network, None)
        self._troubles.clear(network)
        self._note_try(network)
        running = [asyncio.create_task(listener.run())]
        if self._environment.public:
            running.append(asyncio.create_task(_keep(identity, network)))
        try:
            done, _pending = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            await cancel_all(running)

    def _note_failure(self, network: str, why: str) -> None:
        is_new = self._failures.get(network) != why
        self._failures[network] = why
        if self._failures.keys() == self._listeners.keys():
            raise SetupError(" ".join(self._failures.values()))
        self._troubles.report(network, f"{network} has not started")
        if is_new:
            log.warning("Going on without %s for now: %s", network, why, extra={"network": network})
        self._note_try(network)

    def _note_try(self, network: str) -> None:
        if network not in self._tried:
            self._tried.add(network)
            if self._tried == self._listeners.keys():
                self._on_ready()


async def sign_in(host: TransportHost) -> str:
    try:
        return await host.transport.connect(host)
    except (SetupError, Outage):
        raise
    except Exception as error:  # Its text may quote a token.
        network = host.transport.network
        why = type(error).__name__
        raise SetupError(f"Cannot sign in to {network} ({why}): check its settings.") from None


async def _claim(identity: Lock, network: str) -> None:
    """Two bots on one Redis would send each other's posts. A stopped one is waited out."""
    for _second in range(LOCK_SECONDS + 2):
        if await identity.hold():
            return
        await asyncio.sleep(1)
    raise _taken(network)


async def _keep(identity: Lock, network: str) -> NoReturn:
    while True:
        await asyncio.sleep(_RENEWAL_SECONDS)
        with suppress(Outage):
            if not await identity.hold():
                raise _taken(network)


def _taken(network: str) -> SetupError:
    return SetupError(
        f"Another {network} bot is running on this Redis: stop it, or give this one another Redis"
        " or database."
    )
