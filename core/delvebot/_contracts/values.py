"""A plugin's typed values in its `Storage`: one byte of format version, then MessagePack."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec

from delvebot._contracts.storage import Storage

T = TypeVar("T")

_DAY = 86_400


class UnreadableValue(Exception):
    """Leave this value alone: it is a later version's, or it is damaged."""


class _Unchanged(Exception):
    """Writing the value again would only put off its expiry."""


@dataclass(frozen=True)
class StoredKind(Generic[T]):
    """The values under one prefix. A missing one reads as `kind()`, and an empty one is deleted."""

    prefix: str
    kind: type[T]
    days: int
    format: int = 1
    """This kind's own version, so that a change to one kind holds up no other."""

    async def read(self, storage: Storage, key: str) -> T:
        return self._unpack(await storage.get(f"{self.prefix}:{key}"))

    async def edit(self, storage: Storage, key: str, change: Callable[[T], object]) -> T:
        """Change a value in place, atomically, and return it. `change` may run several times."""
        value = self.kind()

        def changed(old: bytes | None) -> bytes | None:
            nonlocal value
            value = self._unpack(old)
            change(value)
            new = self._pack(value)
            if new == old:
                raise _Unchanged
            return new

        with suppress(_Unchanged):
            await storage.update(f"{self.prefix}:{key}", changed, seconds=self.days * _DAY)
        return value

    def _pack(self, value: T) -> bytes | None:
        if value == self.kind():
            return None
        return bytes([self.format]) + msgspec.msgpack.encode(value)

    def _unpack(self, data: bytes | None) -> T:
        if not data:
            return self.kind()
        if data[0] > self.format:
            raise UnreadableValue(
                f"a value is in format {data[0]}; this delvebot reads up to {self.format}"
            )
        try:
            return msgspec.msgpack.decode(data[1:], type=self.kind)
        except msgspec.DecodeError:
            raise UnreadableValue("a value is damaged") from None
