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
    def __init__(self, folder, *options):
        program = shutil.which("redis-server") or shutil.which("valkey-server")
        assert program, "The tests need redis-server on PATH: `make test` installs it."
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self._command = [program, "--bind", "127.0.0.1", "--port", str(self.port)]
        self._command += ["--dir", str(folder), "--save", "", *options]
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
