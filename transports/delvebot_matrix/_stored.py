"""Values in Redis, each with its format version."""

from typing import TypeVar

import msgspec

from delvebot import Storage


class Stored(msgspec.Struct, kw_only=True):
    """By itself, a mark that something has happened."""

    format: int = 1


_Value = TypeVar("_Value", bound=Stored)


async def load(storage: Storage, key: str, kind: type[_Value]) -> _Value | None:
    """A value in another format counts as missing: the transport can start afresh without it."""
    data = await storage.get(key)
    if data is None or msgspec.json.decode(data, type=Stored) != Stored():
        return None
    return msgspec.json.decode(data, type=kind)


async def save(storage: Storage, key: str, value: Stored, seconds: int | None = None) -> None:
    await storage.put(key, msgspec.json.encode(value), seconds=seconds)
