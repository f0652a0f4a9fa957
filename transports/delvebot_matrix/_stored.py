"""Values in Redis. Each kind has its own format version, and a newer value is left alone."""

from contextlib import suppress
from typing import ClassVar, TypeVar

import msgspec

from delvebot import SetupError, Storage


class Stored(msgspec.Struct, kw_only=True):
    """The base of every stored value. By itself, a mark that something has happened."""

    newest_format: ClassVar[int] = 1
    """The highest `format` of this kind that this code reads."""
    essential: ClassVar[bool] = False
    """Whether going on without a newer value would lose messages or keys."""

    format: int = 1
    """Higher only in a value that uses something new."""


class _Newer(Exception):
    """A later delvebot has stored this value."""


_Value = TypeVar("_Value", bound=Stored)


def decode(data: bytes, kind: type[_Value]) -> _Value | None:
    """A newer value counts as missing, if the transport can do without it."""
    if not _is_newer(data, kind):
        return msgspec.json.decode(data, type=kind)
    if kind.essential:
        raise SetupError(
            "A later delvebot has stored this Matrix account's data: upgrade this one."
        )
    return None


async def load(storage: Storage, key: str, kind: type[_Value]) -> _Value | None:
    data = await storage.get(key)
    return None if data is None else decode(data, kind)


async def save(storage: Storage, key: str, value: Stored, seconds: int | None = None) -> None:
    """Does nothing where it finds a newer value."""

    def unless_newer(old: bytes | None) -> bytes:
        if old and _is_newer(old, type(value)):
            raise _Newer  # Writing it back would change its expiry.
        return msgspec.json.encode(value)

    with suppress(_Newer):
        await storage.update(key, unless_newer, seconds=seconds)


def _is_newer(data: bytes, kind: type[Stored]) -> bool:
    return msgspec.json.decode(data, type=Stored).format > kind.newest_format
