"""Locks on files, which end with the process that holds them."""

import fcntl
from typing import IO


def try_exclusive(file: IO[str]) -> bool:
    """False if another holder has the lock. It lasts until the file is closed."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
