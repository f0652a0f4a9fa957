"""The embedded store's SQLite file, which has a row for each key."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from delvebot._contracts.settings import SetupError
from delvebot._store.errors import Outage
from delvebot._store.key_copy import Command, KeyCopy

FILE_NAME = "games.sqlite"

_FORMAT = 1
_SCHEMA = f"""
CREATE TABLE keys (name BLOB PRIMARY KEY, expires INTEGER, commands BLOB NOT NULL);
CREATE INDEX by_expiry ON keys (expires);
PRAGMA user_version = {_FORMAT};
"""
_SETTINGS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;  -- On macOS a plain fsync stops at the disk's cache.
PRAGMA secure_delete = ON;
"""
_WRITE = "REPLACE INTO keys VALUES (?, ?, ?)"
_NAMES = """
SELECT name FROM keys WHERE CAST(name AS TEXT) GLOB ? AND (expires IS NULL OR expires > ?)
"""


def create(folder: Path, keys: Iterable[KeyCopy] = ()) -> None:
    """It appears whole, so a folder without a sound file always means damage."""
    draft = folder.with_suffix(".new")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(mode=0o700)
    (draft / FILE_NAME).touch(mode=0o600)
    with _explained(folder / FILE_NAME), closing(sqlite3.connect(draft / FILE_NAME)) as sqlite:
        sqlite.executescript(_SETTINGS + _SCHEMA)
        sqlite.executemany(_WRITE, map(_row, keys))
        sqlite.commit()
    rename_durably(draft, folder)


def rename_durably(old: Path, new: Path) -> None:
    old.rename(new)
    parent = os.open(new.parent, os.O_RDONLY)
    try:
        os.fsync(parent)
    finally:
        os.close(parent)


class EmbeddedFile:
    """Raises an `Outage` for what may pass, such as a full disk, and a `SetupError` for damage."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        if not self._path.is_file():
            raise _damaged(self._path)
        self._identity = self._path.stat()
        with _explained(self._path):
            self._sqlite = sqlite3.connect(
                self._path, isolation_level=None, check_same_thread=False
            )
        try:
            self._check()
            self._last_change = self._pragma("data_version")
        except BaseException:
            self.close()
            raise

    def begin(self) -> bool:
        """Wait for other processes. True if one of them has written since the last time."""
        with _explained(self._path):
            self._sqlite.execute("BEGIN IMMEDIATE")
        known = self._last_change
        self._last_change = self._pragma("data_version")
        return self._last_change != known

    def read(self, name: bytes) -> KeyCopy | None:
        return next(self._copies("WHERE name = ?", name), None)

    def read_all(self) -> Iterator[KeyCopy]:
        """Also those that have expired since the last write, which expire again when built."""
        return self._copies("ORDER BY name")

    def names(self, pattern: str = "*", at: float = 0) -> list[bytes]:
        """Of the keys that have not expired at that time, in seconds since 1970."""
        with _explained(self._path):
            return [name for (name,) in self._sqlite.execute(_NAMES, (pattern, at * 1000))]

    def commit(self, changes: dict[bytes, KeyCopy | None]) -> None:
        """They are on the disk when it returns. None deletes a key."""
        with _explained(self._path):
            for name, copy in changes.items():
                if copy:
                    self._sqlite.execute(_WRITE, _row(copy))
                else:
                    self._sqlite.execute("DELETE FROM keys WHERE name = ?", (name,))
            if changes:
                self._sqlite.execute("DELETE FROM keys WHERE expires <= ?", (time.time() * 1000,))
            self._sqlite.commit()
        if not self._is_in_place():  # SQLite goes on writing to a file that has been removed.
            raise SetupError(f"The data folder has lost {self._path}, where the games were.")

    def roll_back(self) -> None:
        self._sqlite.rollback()

    def close(self) -> None:
        self._sqlite.close()

    def _check(self) -> None:
        version = self._pragma("user_version")
        if isinstance(version, int) and version > _FORMAT:
            raise SetupError(f"{self._path} was written by a newer delvebot: upgrade this one.")
        if version != _FORMAT or self._pragma("quick_check") != "ok":
            raise _damaged(self._path)
        with _explained(self._path):
            self._sqlite.executescript(_SETTINGS)

    def _pragma(self, name: str) -> object:
        with _explained(self._path):
            return self._sqlite.execute(f"PRAGMA {name}").fetchall()[0][0]

    def _copies(self, clause: str, *values: bytes) -> Iterator[KeyCopy]:
        with _explained(self._path):
            rows = self._sqlite.execute(
                f"SELECT name, expires, commands FROM keys {clause}", values
            )
            for name, expires, commands in rows:
                yield KeyCopy(name, msgspec.msgpack.decode(commands, type=list[Command]), expires)

    def _is_in_place(self) -> bool:
        return self._path.exists() and os.path.samestat(self._path.stat(), self._identity)


def _row(copy: KeyCopy) -> tuple[bytes, int | None, bytes]:
    return copy.name, copy.expires, msgspec.msgpack.encode(copy.commands)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise Outage(f"{path} cannot be written ({error})") from None
    except (sqlite3.DatabaseError, msgspec.DecodeError):
        raise _damaged(path) from None


def _damaged(path: Path) -> SetupError:
    return SetupError(f"{path} is damaged: restore a backup, or remove its folder to start afresh.")
