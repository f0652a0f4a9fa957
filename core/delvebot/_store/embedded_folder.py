"""The embedded store's place in the data folder, and the locks of the processes that share it."""

import fcntl
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

from delvebot._contracts.settings import SetupError
from delvebot._store import embedded_file
from delvebot._store.file_locks import try_exclusive


class EmbeddedFolder:
    """`embedded/` while it is in use, and `embedded-moved-TIME/` once a Redis has its games."""

    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "embedded"

    def exists(self) -> bool:
        return self.path.exists()

    @contextmanager
    def deciding(self) -> Iterator[None]:
        """One process at a time creates, joins or moves it."""
        with self.path.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    @contextmanager
    def used(self, *, serving: bool) -> Iterator[None]:
        """Enter it while `deciding`."""
        if not self.exists():
            embedded_file.create(self.path)
        with self._lock("users") as users, self._lock("server") as server:
            fcntl.flock(users, fcntl.LOCK_SH)
            # Word of a change does not cross processes, so a second one's browsers would lag.
            if serving and not try_exclusive(server):
                raise SetupError(
                    f"Another `delvebot run` is using {self.path}. Stop it: two need a Redis."
                )
            yield

    def is_in_use(self) -> bool:
        with self._lock("users") as users:
            return not try_exclusive(users)

    def set_aside(self) -> Path:
        aside = self.path.with_name(f"embedded-moved-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
        embedded_file.rename_durably(self.path, aside)
        return aside

    def last_set_aside(self) -> Path | None:
        return max(self.path.parent.glob("embedded-moved-*"), default=None)

    def remove(self) -> None:
        shutil.rmtree(self.set_aside())  # Half of it would look like damage.

    def _lock(self, name: str) -> IO[str]:
        return (self.path / f"{name}.lock").open("w")
