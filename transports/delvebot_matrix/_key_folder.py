"""The files that hold the bot's keys: one store a device, with one writer at a time."""

import contextlib
import fcntl
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote, unquote

from nio.store import SqliteStore

from delvebot import SetupError
from delvebot_matrix._chats import localpart


class KeysInUse(Exception):
    """Another process has the key store open. Trying again helps once it stops."""


class KeyFolder:
    """The folder with each device's key store and the account's identity."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Two writers would each advance the same ratchets. The system frees a dead one's lock."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self.path.chmod(0o700)
            lock = (self.path / "lock").open("w")
        except OSError as error:
            raise SetupError(
                f"Matrix cannot keep its keys in {self.path}: {error.strerror}. "
                "Check DELVEBOT_DATA_DIR."
            ) from None
        with lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise KeysInUse(f"another process is using the keys in {self.path}") from None
            yield

    def store_of(self, user_id: str, device: str) -> Path:
        return self.path / f"{quote(user_id, safe='')}+{quote(device, safe='')}.db"

    def identity_of(self, user_id: str) -> Path:
        return self.path / f"{quote(user_id, safe='')}.identity"

    def last_device(self, user: str) -> str:
        """By a user's id or bare name, and without opening a store."""
        stores = self.path.glob(quote(f"@{localpart(user).lower()}:", safe="") + "*+*.db")
        newest = max(stores, key=lambda store: store.stat().st_mtime, default=None)
        return unquote(newest.stem.partition("+")[2]) if newest else ""

    @contextlib.contextmanager
    def opened(self, user_id: str, device: str) -> Iterator[SqliteStore]:
        path = self.store_of(user_id, device)
        try:
            store = SqliteStore(user_id, device, str(self.path), database_name=path.name)
        except Exception as error:  # The kinds are those of nio's database layer.
            raise SetupError(
                f"{path} cannot be read ({error}). Delete it, and the bot makes a new device."
            ) from None
        with contextlib.closing(store.database):
            yield store
