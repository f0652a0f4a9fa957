"""Sends the commands of many tasks to Redis together: one write, one read and one fsync."""

import asyncio
from typing import Any, TypeAlias

from redis.asyncio import Redis, RedisCluster
from redis.exceptions import TimeoutError as RedisTimeout

Command: TypeAlias = tuple[str | bytes | float, ...]

ANSWER_SECONDS = 10

_LARGEST_BATCH = 200
_MOST_CLUSTER_CALLS = 64


class Pipeline:
    def __init__(self, client: Redis) -> None:
        self._client = client
        self._waiting: list[tuple[Command, asyncio.Future[Any]]] = []
        self._sending: asyncio.Task[None] | None = None

    async def call(self, command: Command) -> Any:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((command, answer))
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send())
        return await answer

    async def _send(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_LARGEST_BATCH], self._waiting[_LARGEST_BATCH:]
            pipeline = self._client.pipeline(transaction=False)
            for command, _answer in batch:
                pipeline.execute_command(*command)
            try:
                async with asyncio.timeout(ANSWER_SECONDS):
                    results = await pipeline.execute(raise_on_error=False)
            except Exception as error:
                results = [_late() if isinstance(error, TimeoutError) else error] * len(batch)
            for (_command, answer), result in zip(batch, results, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(result, Exception):
                    answer.set_exception(result)
                else:
                    answer.set_result(result)


class ClusterLine:
    """Commands go one by one, so that a node that is down holds up only its own shards."""

    def __init__(self, client: RedisCluster) -> None:
        self._client = client
        self._room = asyncio.Semaphore(_MOST_CLUSTER_CALLS)

    async def call(self, command: Command) -> Any:
        try:
            async with self._room, asyncio.timeout(ANSWER_SECONDS):
                return await self._client.execute_command(*command)
        except TimeoutError:
            raise _late() from None


def _late() -> Exception:
    return RedisTimeout(f"no answer in {ANSWER_SECONDS} s")
