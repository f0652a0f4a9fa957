"""A pipeline to each primary of a Cluster, so that one that is down holds up only its own keys."""

import asyncio
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from redis.asyncio import RedisCluster
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException, RedisError

from delvebot._store.errors import Outage
from delvebot._store.keys import Keys
from delvebot._store.pipeline import Command, Pipeline, sorted_results
from delvebot._store.replicas import Replicas

_MAPPING_SECONDS = 2


class ClusterPipelines:
    """The client repeats and redirects nothing, since that would escape the wait for replicas.

    A primary is known by its *own key*: the first `replicas` key that lies in its slots. Every
    process finds the same one, and it passes to the replica that takes over.
    """

    def __init__(self, client: RedisCluster, keys: Keys) -> None:
        client.set_retry(Retry(NoBackoff(), retries=0))
        self._client = client
        self._keys = keys
        self._own_keys: dict[str, str] = {}
        self._pipelines: dict[str, Pipeline] = {}

    async def call(self, command: Command) -> Any:
        key = str(command[3] if command[0] in ("EVAL", "EVALSHA") else command[1])
        try:
            return await self._pipeline_to(self._primary_of(key)).call(command)
        except Outage:
            await self._map_the_cluster()
            raise

    def _pipeline_to(self, primary: ClusterNode) -> Pipeline:
        own_key = self._own_key_of(primary)
        if own_key not in self._pipelines:
            replicas = Replicas(partial(self._send, own_key), own_key)
            self._pipelines[own_key] = Pipeline(replicas.send)
        return self._pipelines[own_key]

    def _own_key_of(self, primary: ClusterNode) -> str:
        own_key = self._own_keys.get(primary.name)
        if not own_key or self._primary_of(own_key) != primary:
            candidates = map(self._keys.replicas, count())
            own_key = next(key for key in candidates if self._primary_of(key) == primary)
            self._own_keys[primary.name] = own_key
        return own_key

    def _primary_of(self, key: str) -> ClusterNode:
        with suppress(RedisClusterException):
            if primary := self._client.get_node_from_key(key):
                return primary
        raise Outage("its Cluster is not whole")

    async def _send(self, own_key: str, commands: list[Command]) -> list[Any]:
        primary = self._primary_of(own_key)
        pipeline = self._client.pipeline()
        for command in commands:
            pipeline.execute_command(*command, target_nodes=primary)
        results = await pipeline.execute(raise_on_error=False, allow_redirections=False)
        return sorted_results(results)

    async def _map_the_cluster(self) -> None:
        """The client would not by itself, and so would never leave a primary that fell silent."""
        with suppress(RedisError, RedisClusterException, OSError):
            async with asyncio.timeout(_MAPPING_SECONDS):
                await self._client.nodes_manager.initialize()
