"""A plugin's own part of Redis."""

from collections.abc import Callable
from typing import Protocol


class Storage(Protocol):
    """Bytes by key, shared by every process. Give a value a format version, and an expiry."""

    async def get(self, key: str) -> bytes | None: ...

    async def put(self, key: str, value: bytes | None, *, seconds: int | None = None) -> None:
        """Store a value, for so many seconds or for good. None deletes it."""

    async def update(
        self,
        key: str,
        change: Callable[[bytes | None], bytes | None],
        *,
        seconds: int | None = None,
    ) -> None:
        """Store `change(value)` atomically. `change` runs again if another process got in first."""
