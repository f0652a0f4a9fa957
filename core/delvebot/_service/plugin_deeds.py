"""What all of a plugin's `Actions` are done with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from hashlib import blake2b
from typing import Protocol

from delvebot._background.workers import Workers
from delvebot._contracts.incoming import Chat
from delvebot._delivery.bulk import BulkSender
from delvebot._model.table import Table
from delvebot._service.transaction import Transaction
from delvebot._store.database import Database, Outcome
from delvebot._tables.environment import Environment
from delvebot._tables.session import TableSession


class Committer(Protocol):
    """Words, commits and wakes."""

    async def finish(self, transaction: Transaction) -> Outcome: ...

    async def change(
        self,
        table_id: str,
        work: Callable[[TableSession], Awaitable[None]],
        seen: tuple[Chat, bytes] | None = None,
    ) -> bool: ...


@dataclass(frozen=True)
class PluginDeeds:
    """Each deed is one commit, which holds what makes a repeat do nothing."""

    _environment: Environment
    _database: Database
    _service: Committer
    _bulk: BulkSender
    _computer_workers: Workers
    _plugin: str
    posts_in_bulk: bool = False
    """Nobody is waiting for what a scheduled job posts, and thousands may run at one moment."""
    aside: bool = False
    """Whether the command's sender has asked for a side table."""
    on_side_table: Callable[[Table], None] = lambda _table: None
    on_return: Callable[[Table], None] = lambda _table: None
    """Its player has asked for a table like one that they already sit at."""

    def _mark(self, once: str) -> bytes:
        return blake2b(f"{self._plugin}:{once}".encode(errors="replace"), digest_size=8).digest()
