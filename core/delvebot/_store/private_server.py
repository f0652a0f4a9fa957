"""A Redis server of delvebot's own, shared by the processes that use one data folder."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import redis

from delvebot._contracts.settings import SetupError

_LONGEST_SOCKET_PATH = 100


def find_program() -> str | None:
    return shutil.which("redis-server") or shutil.which("valkey-server")


def holds_games(folder: Path) -> bool:
    return any(path.stat().st_size for path in folder.glob("appendonlydir/*.aof"))


@contextmanager
def running(program: str, folder: Path) -> Iterator[str]:
    """Start the server unless it is up, give its URL, and stop it after its last user."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    socket = _socket_path(folder)
    with (folder / "users.lock").open("w") as users:
        with _alone(folder):
            fcntl.flock(users, fcntl.LOCK_SH)
            if not _answers(socket):
                _start(program, folder, socket)
        try:
            yield f"unix://{quote(str(socket))}"
        finally:
            with _alone(folder), suppress(BlockingIOError, redis.RedisError):
                fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                _client(socket).shutdown()


@contextmanager
def _alone(folder: Path) -> Iterator[None]:
    with (folder / "start.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _socket_path(folder: Path) -> Path:
    socket = folder / "redis.sock"
    if len(bytes(socket)) <= _LONGEST_SOCKET_PATH:
        return socket
    digest = hashlib.sha256(bytes(folder)).hexdigest()[:16]
    short = Path(tempfile.gettempdir(), f"delvebot-{digest}")
    short.mkdir(mode=0o700, exist_ok=True)
    if short.lstat().st_uid != os.getuid():
        raise SetupError(f"{short} belongs to another user: remove it.")
    return short / socket.name


def _start(program: str, folder: Path, socket: Path) -> None:
    log = folder / "redis.log"
    command = [program, "--port", "0", "--unixsocket", str(socket), "--unixsocketperm", "700"]
    command += ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]
    with log.open("w") as output:
        # In a session of its own, so that Ctrl-C does not stop it before the bot has finished.
        server = subprocess.Popen(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    while not _answers(socket):
        if server.poll() is not None:
            raise SetupError(f"The private Redis did not start: {log} says why.")
        time.sleep(0.02)


def _answers(socket: Path) -> bool:
    with suppress(redis.RedisError), _client(socket) as client:
        return bool(client.ping())
    return False


def _client(socket: Path) -> redis.Redis:
    return redis.Redis.from_url(f"unix://{quote(str(socket))}")
