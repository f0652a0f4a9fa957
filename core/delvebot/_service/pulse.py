"""A file that says that the bot is alive and reaches Redis, for `delvebot health`."""

import fcntl
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

_STALE_SECONDS = 30


@contextmanager
def beating(data_dir: Path) -> Iterator[Callable[[], None]]:
    """Give the function to call whenever Redis has answered."""
    path = _path(data_dir)
    with path.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_SH)
        yield path.touch


def trouble(data_dir: Path) -> str | None:
    path = _path(data_dir)
    try:
        with path.open() as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        stale = time.time() - path.stat().st_mtime > _STALE_SECONDS
        return f"The bot has not reached Redis for {_STALE_SECONDS} seconds." if stale else None
    except FileNotFoundError:
        pass
    return f"No bot is running with the data folder {data_dir}."


def _path(data_dir: Path) -> Path:
    return data_dir / f"pulse-{socket.gethostname()}"  # Containers may share the folder.
