"""Real servers for tests, on loopback."""

import contextlib
import shutil
import signal
import socket
import subprocess
import time

import redis
from redis.crc import key_slot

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

    @contextlib.contextmanager
    def frozen(self):
        """As a machine that has lost its power or its network: it closes no connection."""
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def replication(self):
        with self.client() as client:
            return client.info("replication")

    def kill(self):
        self._process.kill()
        self._process.wait()


class Servers:
    """Servers that belong together, each in a folder of its own."""

    def __init__(self, folder):
        self._folder = folder
        self._all = []

    def kill(self):
        for server in self._all:
            server.kill()

    def _node(self, *options):
        (home := self._folder / f"redis{len(self._all)}").mkdir()
        self._all.append(RedisServer(home, "--repl-diskless-sync-delay", "0", *options))
        return self._all[-1]

    @contextlib.contextmanager
    def _killed_on_failure(self):
        try:
            yield
        except BaseException:
            self.kill()
            raise


def primary_among(nodes):
    (primary,) = [node for node in nodes if is_primary(node)]
    return primary


def is_primary(node):
    return node.replication()["role"] == "master"


def are_in_step(nodes):
    """One is the primary, and all the others follow it."""
    with contextlib.suppress(redis.ConnectionError):  # A change of role closes connections.
        states = [node.replication() for node in nodes]
        following = [state for state in states if state.get("master_link_status") == "up"]
        online = [
            replica
            for state in states
            for replica in state.values()
            if state["role"] == "master" and isinstance(replica, dict)
            if replica["state"] == "online"
        ]
        return len(following) == len(online) == len(nodes) - 1
    return False


class Sentinels(Servers):
    """A primary, its replicas, and three Sentinels that watch them."""

    def __init__(self, folder, *options, replicas=2):
        super().__init__(folder)
        with self._killed_on_failure():
            self.primary = self._node(*options)
            follow = "--replicaof", "127.0.0.1", str(self.primary.port)
            self.nodes = [self.primary, *(self._node(*options, *follow) for _ in range(replicas))]
            block_until(lambda: are_in_step(self.nodes), "the replicas")
            self.sentinels = [self._sentinel() for _ in range(3)]
            self.await_replicas()
        addresses = ",".join(f"127.0.0.1:{sentinel.port}" for sentinel in self.sentinels)
        self.url = f"redis+sentinel://{addresses}/games"

    def client(self):
        return self.primary.client()

    def fail_over(self, *, by_crash):
        """Until a replica is the primary. Gives the old one, which is dead if `by_crash`."""
        old = self.primary
        if by_crash:
            old.kill()
        else:
            block_until(self._ask_for_failover, "a failover to begin")
        self.primary = block_until(lambda: self._agreed_primary(other_than=old), "a failover")
        return old

    def await_replicas(self):
        def knows_all(sentinel):
            with sentinel.client() as client:
                links = [each.get("master-link-status") for each in client.sentinel_slaves("games")]
                knows_the_others = len(client.sentinel_sentinels("games")) == 2
            return knows_the_others and links.count("ok") == len(self.nodes) - 1

        block_until(lambda: are_in_step(self.nodes), "the replicas")
        block_until(lambda: all(map(knows_all, self.sentinels)), "the Sentinels")
        self.primary = primary_among(self.nodes)

    def _sentinel(self):
        (home := self._folder / f"sentinel{len(self._all)}").mkdir()
        (home / "sentinel.conf").write_text(
            f"sentinel monitor games 127.0.0.1 {self.primary.port} 2\n"
            "sentinel down-after-milliseconds games 2000\n"
            "sentinel failover-timeout games 4000\n"
        )
        self._all.append(RedisServer(home, "--sentinel", config=home / "sentinel.conf"))
        return self._all[-1]

    def _ask_for_failover(self):
        with contextlib.suppress(redis.ResponseError), self.sentinels[0].client() as client:
            return client.execute_command("SENTINEL", "FAILOVER", "games")
        return False

    def _agreed_primary(self, other_than):
        ports = set()
        for sentinel in self.sentinels:
            with sentinel.client() as client:
                ports.add(client.sentinel_master("games")["port"])
        others = (node for node in self.nodes if node is not other_than)
        return next((node for node in others if ports == {node.port}), None)


class Cluster(Servers):
    """Three primaries. Each of `groups` is one of them and its replicas."""

    _SLOTS = ((0, 5460), (5461, 10922), (10923, 16383))
    _OPTIONS = (
        *("--cluster-enabled", "yes"),
        *("--cluster-require-full-coverage", "no"),
        *("--cluster-node-timeout", "3000"),
        *("--cluster-allow-replica-migration", "no"),
        *("--repl-ping-replica-period", "1"),
    )

    def __init__(self, folder, *options, replicas=2):
        super().__init__(folder)
        with self._killed_on_failure():
            self.groups = [[self._member(options) for _ in range(1 + replicas)] for _ in range(3)]
            for (primary, *others), slots in zip(self.groups, self._SLOTS, strict=True):
                _cluster(primary, "ADDSLOTSRANGE", *slots)
                for replica in others:
                    _follow(replica, primary)
            self.await_replicas()
        self.url = self.nodes[0].url

    @property
    def nodes(self):
        return self._all

    def client(self):
        return redis.RedisCluster.from_url(self.url)

    def group_of(self, key):
        slot = key_slot(key.encode())
        places = zip(self.groups, self._SLOTS, strict=True)
        return next(group for group, (first, last) in places if first <= slot <= last)

    def fail_over(self, group, *, by_crash):
        """As with Sentinels. On request it is forced: the old primary is not asked to stop."""
        old = primary_among(group)
        replicas = [node for node in group if node is not old]

        def has_taken_over():
            if not by_crash:
                with contextlib.suppress(redis.ResponseError):  # It is the primary already.
                    _cluster(replicas[0], "FAILOVER", "FORCE")
                time.sleep(0.5)
            return any(map(is_primary, replicas))

        if by_crash:
            old.kill()
        block_until(has_taken_over, "a failover")
        return old

    def await_replicas(self):
        def is_settled():
            views = [_cluster(node, "NODES") for node in self.nodes]
            replicas = len(self.nodes) - len(self.groups)
            return all(view.count(b"slave") == replicas and b"fail" not in view for view in views)

        def is_up():
            """Without full coverage, a node is "ok" before it has heard of every slot."""
            reports = [_cluster(node, "INFO") for node in self.nodes]
            wanted = b"cluster_state:ok", b"cluster_slots_ok:16384"
            return all(line in report for report in reports for line in wanted)

        block_until(lambda: all(map(are_in_step, self.groups)), "the replicas")
        block_until(lambda: is_settled() and is_up(), "the Cluster")

    def _member(self, options):
        bus = str(free_port())
        node = self._node(*options, *self._OPTIONS, "--cluster-port", bus)
        _cluster(node, "SET-CONFIG-EPOCH", len(self.nodes))
        for earlier in self.nodes[:-1]:
            _cluster(earlier, "MEET", "127.0.0.1", node.port, bus)
        return node


def _follow(replica, primary):
    name = _cluster(primary, "MYID")
    block_until(lambda: name in _cluster(replica, "NODES"), "the nodes to meet")
    _cluster(replica, "REPLICATE", name)


def _cluster(node, *command):
    with node.client() as client:
        return client.execute_command("CLUSTER", *command)
