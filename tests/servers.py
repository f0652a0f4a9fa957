"""Real servers for tests, on loopback."""

import contextlib
import shutil
import socket
import subprocess

import redis

from tests.waiting import block_until


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class RedisServer:
    def __init__(self, folder, *options, config=None):
        program = shutil.which("redis-server") or shutil.which("valkey-server")
        assert program, "The tests need redis-server on PATH: `make test` installs it."
        self.folder = folder
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self._command = [
            program,
            *filter(None, [config]),
            "--bind",
            "127.0.0.1",
            "--port",
            str(self.port),
        ]
        self._command += ["--dir", str(folder), *([] if config else ["--save", ""]), *options]
        self.start()

    def start(self):
        self._process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        with self.client() as client:
            block_until(lambda: self._answers(client), "redis-server to answer")

    def _answers(self, client):
        assert self._process.poll() is None, "redis-server did not start"
        with contextlib.suppress(redis.ConnectionError, redis.TimeoutError):
            return client.ping()
        return False

    def client(self):
        return redis.Redis.from_url(self.url)

    def kill(self):
        self._process.kill()
        self._process.wait()


class Sentinels:
    """A primary, its replica, and three Sentinels that watch them."""

    def __init__(self, folder, *options):
        self.nodes, self.sentinels = [], []
        self.primary = self._node(folder, *options)
        self._node(folder, *options, "--replicaof", "127.0.0.1", str(self.primary.port))
        for number in range(3):
            (home := folder / f"sentinel{number}").mkdir()
            (home / "sentinel.conf").write_text(
                f"sentinel monitor games 127.0.0.1 {self.primary.port} 2\n"
                "sentinel down-after-milliseconds games 2000\n"
                "sentinel failover-timeout games 4000\n"
            )
            self.sentinels.append(RedisServer(home, "--sentinel", config=home / "sentinel.conf"))
        addresses = ",".join(f"127.0.0.1:{sentinel.port}" for sentinel in self.sentinels)
        self.url = f"redis+sentinel://{addresses}/games"
        self.await_replica()

    def fail_over(self, *, by_crash):
        """Until the replica is the primary. Gives the old one, which is dead if `by_crash`."""
        old = self.primary
        if by_crash:
            old.kill()
        else:
            block_until(self._ask_for_failover, "a failover to begin")
        block_until(lambda: set(self._primary_ports()) == self._ports - {old.port}, "a failover")
        (self.primary,) = [node for node in self.nodes if node is not old]
        return old

    def await_replica(self):
        def has_replica(sentinel):
            with sentinel.client() as client:
                replicas = client.sentinel_slaves("games")
                knows_the_others = len(client.sentinel_sentinels("games")) == 2
            return knows_the_others and any(r.get("master-link-status") == "ok" for r in replicas)

        block_until(lambda: all(map(has_replica, self.sentinels)), "a replica in step")

    def kill(self):
        for server in (*self.sentinels, *self.nodes):
            server.kill()

    @property
    def _ports(self):
        return {node.port for node in self.nodes}

    def _node(self, folder, *options):
        (home := folder / f"redis{len(self.nodes)}").mkdir()
        self.nodes.append(RedisServer(home, "--repl-diskless-sync-delay", "0", *options))
        return self.nodes[-1]

    def _ask_for_failover(self):
        with contextlib.suppress(redis.ResponseError), self.sentinels[0].client() as client:
            return client.execute_command("SENTINEL", "FAILOVER", "games")
        return False

    def _primary_ports(self):
        for sentinel in self.sentinels:
            with sentinel.client() as client:
                yield client.sentinel_master("games")["port"]
