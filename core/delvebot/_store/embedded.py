"""A Redis client with no server: SQLite keeps the keys, and fakeredis runs the commands.

Each batch of commands is one SQLite transaction. The keys that it names are loaded into fakeredis,
the commands run there, and the keys that changed reach the disk before any reply can be read.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import hiredis
from fakeredis import FakeAsyncRedisConnection, FakeRedis, FakeServer
from redis.asyncio import ConnectionPool, Redis

from delvebot._contracts.settings import SetupError
from delvebot._store.embedded_file import EmbeddedFile
from delvebot._store.errors import Outage
from delvebot._store.key_copy import BUILD, KeyCopy, copy_key

T = TypeVar("T")

_MOST_LOADED_KEYS = 5000

_CONTENTS = """
local contents = {}
for i, key in ipairs(KEYS) do
  local dump = redis.call('DUMP', key)
  contents[i] = redis.call('PEXPIRETIME', key) .. ' ' .. (dump or '')
end
return contents
"""


class EmbeddedStore:
    """One process's use of the file. Others may use it at the same time."""

    def __init__(self, folder: Path) -> None:
        server = FakeServer(version=(7,))
        self._file = EmbeddedFile(folder)
        self._loaded = _LoadedKeys(server, self._file)
        self._thread = ThreadPoolExecutor(1, "embedded store")  # One, so that work keeps its order.
        self._turn = asyncio.Lock()
        self._faults = asyncio.Queue[SetupError](1)
        self.client: Redis = _Client(self, server)

    @asynccontextmanager
    async def transaction(self, names: list[bytes]) -> AsyncIterator[None]:
        """For a block that runs commands on these keys."""
        async with self._turn:
            try:
                await self._in_thread(self._loaded.begin, names)
                yield
                await self._in_thread(self._loaded.commit, names)
            except BaseException:
                self._thread.submit(self._loaded.roll_back)
                raise

    async def names_like(self, pattern: str) -> list[bytes]:
        async with self._turn:
            return await self._in_thread(self._file.names, pattern, time.time())

    async def end_on_damage(self) -> NoReturn:
        raise await self._faults.get()

    async def close(self) -> None:
        await self.client.aclose(close_connection_pool=True)
        self._thread.shutdown()
        self._file.close()

    async def _in_thread(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except SetupError as fault:
            if self._faults.empty():
                self._faults.put_nowait(fault)
            raise Outage(str(fault).rstrip(".")) from None  # The work in hand is not at fault.


class _LoadedKeys:
    """The keys that fakeredis holds. Between transactions, each is as the file has it."""

    def __init__(self, server: FakeServer, file: EmbeddedFile) -> None:
        self._memory: Any = FakeRedis(server=server, protocol=2)
        self._file = file
        self._digests: dict[bytes, bytes] = {}

    def begin(self, names: list[bytes]) -> None:
        is_outdated = self._file.begin()
        if is_outdated or len(self._digests) > _MOST_LOADED_KEYS:
            self._unload()
        missing = [name for name in names if name not in self._digests]
        for name in missing:
            if copy := self._file.read(name):
                self._memory.eval(BUILD, 1, name, *copy.build_arguments())
        self._digests |= self._present_digests(missing)

    def commit(self, names: list[bytes]) -> None:
        digests = self._present_digests(names)
        changes: dict[bytes, KeyCopy | None] = {
            name: copy_key(self._memory, name)
            for name in names
            if digests[name] != self._digests[name]
        }
        self._file.commit(changes)
        self._digests |= digests

    def roll_back(self) -> None:
        self._unload()
        self._file.roll_back()

    def _unload(self) -> None:
        self._digests.clear()
        self._memory.flushall()

    def _present_digests(self, names: list[bytes]) -> dict[bytes, bytes]:
        contents = self._memory.eval(_CONTENTS, len(names), *names) if names else []
        return {name: sha256(each).digest() for name, each in zip(names, contents, strict=True)}


class _Client(Redis):
    def __init__(self, store: EmbeddedStore, server: FakeServer) -> None:
        pool = ConnectionPool(_Connection, store=store, server=server, protocol=2)
        super().__init__(connection_pool=pool)
        self._store = store

    async def scan(self, cursor: int = 0, match: Any = None, *_more: Any, **_options: Any) -> Any:
        """fakeredis knows only the keys that are loaded."""
        return 0, await self._store.names_like(match or "*")


class _Connection(FakeAsyncRedisConnection):
    def __init__(self, *, store: EmbeddedStore, **options: Any) -> None:
        super().__init__(socket_timeout=None, **options)
        self._store = store

    async def send_packed_command(
        self, command: bytes | str | Iterable[bytes], check_health: bool = True
    ) -> None:
        packed = command if isinstance(command, bytes) else b"".join(command)  # type: ignore[arg-type]
        names = list(dict.fromkeys(_named_keys(packed)))
        if not names:
            await super().send_packed_command(packed, check_health)
            return
        try:
            async with self._store.transaction(names):
                await super().send_packed_command(packed, check_health)
        except BaseException:
            await self.disconnect(nowait=True)  # Its replies tell of what may not have been kept.
            raise


def _named_keys(packed: bytes) -> Iterator[bytes]:
    reader = hiredis.Reader()
    reader.feed(packed)
    while command := reader.gets():
        verb, *arguments = command
        if verb.upper() in (b"EVAL", b"EVALSHA"):
            _script, key_count, *rest = arguments
            yield from rest[: int(key_count)]
        else:  # Every key has a colon after its namespace. To take a value for one does no harm.
            yield from (argument for argument in arguments if b":" in argument)
