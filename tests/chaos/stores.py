"""A real Redis that syncs every write to disk: alone, or with two replicas for each primary."""

import time
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path

from tests.servers import Cluster, RedisServer, Sentinels, free_port, primary_among
from tests.waiting import block_until

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")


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


class SingleStore:
    def __init__(self, folder):
        (home := folder / "redis").mkdir()
        self.servers = RedisServer(home, *DURABLE)

    def a_primary(self, _random):
        return self.servers

    def strike(self, random):
        """`kill -9`, and a start from its files. Gives what has happened, for the tally."""
        self.servers.kill()
        time.sleep(random.uniform(0, 1))
        self.servers.start()
        return "kill -9s of Redis"

    def await_health(self):
        """It has no replica to wait for."""


class SentinelStore:
    def __init__(self, folder):
        self.servers = Sentinels(folder, *DURABLE)
        self._by_crash = cycle([False, True])

    def a_primary(self, _random):
        return self.servers.primary

    def strike(self, _random):
        return _fail_over(self.servers.fail_over, next(self._by_crash))

    def await_health(self):
        self.servers.await_replicas()


class ClusterStore:
    def __init__(self, folder):
        self.servers = Cluster(folder, *DURABLE)
        self._by_crash = cycle([False, True])

    def a_primary(self, random):
        return primary_among(random.choice(self.servers.groups))

    def strike(self, random):
        group = random.choice(self.servers.groups)
        return _fail_over(partial(self.servers.fail_over, group), next(self._by_crash))

    def await_health(self):
        self.servers.await_replicas()


STORES = {"single": SingleStore, "sentinel": SentinelStore, "cluster": ClusterStore}


def _fail_over(fail_over, by_crash):
    old = fail_over(by_crash=by_crash)
    if not by_crash:
        return "failovers on request"
    old.start()
    return "failovers by kill -9"
