"""Sends the commands of many tasks to Redis together: one write, one read and one fsync."""

import asyncio
from collections import defaultdict
from typing import Any, TypeAlias

import hiredis
from redis.asyncio import Redis, RedisCluster
from redis.exceptions import ResponseError

from delvebot._store.errors import Outage, Remedy, sorted_error

Command: TypeAlias = tuple[str | bytes | float, ...]

ANSWER_SECONDS = 10

_LARGEST_BATCH = 200
_CALLS_A_SHARD = 4


class Pipeline:
    """Batches the commands for a single Redis."""

    def __init__(self, client: Redis) -> None:
        self._client = client
        self._waiting: list[tuple[bytes, asyncio.Future[Any]]] = []
        self._sending: asyncio.Task[None] | None = None

    async def call(self, command: Command) -> Any:
        packed = hiredis.pack_command(command)  # type: ignore[arg-type]
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((packed, answer))
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send())
        return await answer

    async def _send(self) -> None:
        while self._waiting:
            batch = self._waiting[:_LARGEST_BATCH]
            self._waiting = self._waiting[_LARGEST_BATCH:]
            try:
                async with asyncio.timeout(ANSWER_SECONDS):
                    results = await self._exchange([command for command, _answer in batch])
            except Exception as error:
                results = [sorted_error(error)] * len(batch)
            for (_command, answer), result in zip(batch, results, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(result, Exception):
                    answer.set_exception(result)
                else:
                    answer.set_result(result)

    async def _exchange(self, commands: list[bytes]) -> list[object]:
        """The client's own pipeline takes more CPU, and one bad argument fails all of it."""
        pool = self._client.connection_pool
        results = list[object]()
        connection = await pool.get_connection()  # type: ignore[no-untyped-call]
        try:
            await connection.send_packed_command(b"".join(commands))
            for _command in commands:
                try:
                    results.append(await connection.read_response())
                except ResponseError as error:
                    results.append(sorted_error(error))
            if any(map(_needs_new_connection, results)):
                await connection.disconnect(nowait=True)  # The name may lead to the new primary.
        except BaseException:
            await connection.disconnect(nowait=True)  # Answers may still be on their way.
            raise
        finally:
            await pool.release(connection)
        return results


class ClusterCalls:
    """Commands go one by one, so that a node that is down holds up only its own shards."""

    def __init__(self, client: RedisCluster) -> None:
        self._client = client
        self._room: defaultdict[str, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(_CALLS_A_SHARD)
        )

    async def call(self, command: Command) -> Any:
        key = str(command[3] if command[0] in ("EVAL", "EVALSHA") else command[1])
        shard = key.partition("{")[2].partition("}")[0]
        try:
            async with self._room[shard], asyncio.timeout(ANSWER_SECONDS):
                return await self._client.execute_command(*command)
        except Exception as error:
            raise sorted_error(error) from None


def _needs_new_connection(result: object) -> bool:
    return isinstance(result, Outage) and result.remedy is Remedy.RECONNECT
