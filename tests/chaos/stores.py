"""A real Redis that syncs every write to disk: one server, or a Cluster of three."""

import asyncio

from redis import Redis, RedisCluster

from tests.servers import RedisServer, free_port
from tests.waiting import block_until

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")
SLOTS = ((0, 5460), (5461, 10922), (10923, 16383))


class Store:
    def __init__(self, folder, *, cluster):
        self.nodes = []
        self._cluster = cluster
        try:
            self._form_cluster(folder) if cluster else self._add_node(folder)
        except BaseException:
            self.close()
            raise
        self.url = self.nodes[0].url

    def client(self):
        return (RedisCluster if self._cluster else Redis).from_url(self.url)

    async def crash(self, random):
        """`kill -9` a node, and start it again from its files."""
        node = random.choice(self.nodes)
        node.kill()
        await asyncio.sleep(random.uniform(0, 1))
        await asyncio.to_thread(node.start)
        await asyncio.to_thread(self._await_cluster)

    def close(self):
        for node in self.nodes:
            node.kill()

    def _add_node(self, folder, *options):
        folder /= f"redis{len(self.nodes)}"
        folder.mkdir()
        self.nodes.append(RedisServer(folder, *DURABLE, *options))
        return self.nodes[-1]

    def _form_cluster(self, folder):
        for slots in SLOTS:
            bus = str(free_port())
            node = self._add_node(folder, "--cluster-enabled", "yes", "--cluster-port", bus)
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
