"""A real Redis that syncs every write to disk: one server, a Cluster, or one with Sentinels."""

import asyncio
from contextlib import contextmanager
from pathlib import Path

from redis import Redis, RedisCluster

from delvebot._model.formats import unpack
from delvebot._model.table import Table
from tests.servers import RedisServer, Sentinels, free_port
from tests.waiting import block_until

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")
CLUSTERED = ("--cluster-enabled", "yes", "--cluster-require-full-coverage", "no")
SLOTS = ((0, 5460), (5461, 10922), (10923, 16383))


@contextmanager
def refusing_writes(server, refusal):
    """Redis is up, and answers every write with this error."""
    client = server.client()
    if refusal == "MISCONF":
        obstacle = Path(client.config_get("dir")["dir"], "dump.rdb")
        obstacle.mkdir()
        client.config_set("save", "9999 9999")
        client.bgsave()
        block_until(lambda: client.info()["rdb_last_bgsave_status"] == "err")
        yield
        obstacle.rmdir()
        client.save()
    elif refusal == "READONLY":
        client.replicaof("127.0.0.1", free_port())
        yield
        client.replicaof("no", "one")
    else:
        setting = {"NOREPLICAS": "min-replicas-to-write", "OOM": "maxmemory"}[refusal]
        client.config_set(setting, 9)
        yield
        client.config_set(setting, 0)


class Store:
    """`kind` is "single", "cluster" or "sentinel"."""

    def __init__(self, folder, kind):
        self.nodes, self.sentinels = [], None
        self._cluster = kind == "cluster"
        try:
            if kind == "sentinel":
                self.sentinels = Sentinels(folder, *DURABLE)
            elif self._cluster:
                self._form_cluster(folder)
            else:
                self._add_node(folder)
        except BaseException:
            self.close()
            raise
        self.url = (self.sentinels or self.nodes[0]).url

    def client(self):
        if self.sentinels:
            return self.sentinels.primary.client()
        return (RedisCluster if self._cluster else Redis).from_url(self.url)

    async def fail_over(self, random):
        """By a crash or on request. Gives the tables as the old primary last had them."""
        await asyncio.to_thread(self.sentinels.await_replica)
        old = await asyncio.to_thread(self.sentinels.fail_over, by_crash=random.random() < 0.5)
        old.kill()
        tables = await asyncio.to_thread(_tables_in_the_files_of, old)
        await asyncio.to_thread(old.start)
        return tables

    async def crash(self, random):
        """`kill -9` a node, and start it again from its files."""
        node = random.choice(self.nodes)
        node.kill()
        await asyncio.sleep(random.uniform(0, 1))
        await asyncio.to_thread(node.start)
        await asyncio.to_thread(self._await_cluster)

    async def refuse_writes(self, random):
        node = self.sentinels.primary if self.sentinels else random.choice(self.nodes)
        with refusing_writes(node, random.choice(["NOREPLICAS", "OOM"])):
            await asyncio.sleep(random.uniform(0.5, 3))

    def close(self):
        for server in filter(None, [self.sentinels, *self.nodes]):
            server.kill()

    def _add_node(self, folder, *options):
        folder /= f"redis{len(self.nodes)}"
        folder.mkdir()
        self.nodes.append(RedisServer(folder, *DURABLE, *options))
        return self.nodes[-1]

    def _form_cluster(self, folder):
        for slots in SLOTS:
            bus = str(free_port())
            node = self._add_node(folder, *CLUSTERED, "--cluster-port", bus)
            with node.client() as client:
                client.execute_command("CLUSTER", "ADDSLOTSRANGE", *slots)
            for earlier in self.nodes[:-1]:
                with earlier.client() as client:
                    client.execute_command("CLUSTER", "MEET", "127.0.0.1", node.port, bus)
        self._await_cluster()

    def _await_cluster(self):
        if self._cluster:
            block_until(
                lambda: set(self._states()) == {b"cluster_state:ok"}, "the Cluster", self._states
            )

    def _states(self):
        states = []
        for node in self.nodes:
            with node.client() as client:
                states.append(client.execute_command("CLUSTER", "INFO").splitlines()[0])
        return states


def _tables_in_the_files_of(dead):
    reader = RedisServer(dead.folder, *DURABLE)
    try:
        with reader.client() as client:
            return [unpack(client.hget(key, "data"), Table) for key in client.keys("*:table:*")]
    finally:
        reader.kill()
