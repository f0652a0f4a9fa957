"""Values in Redis. Each has its format's version, and one from a later delvebot is refused."""

from typing import TypeVar

import msgspec

from delvebot import SetupError, Storage

_FORMAT = 1


class Stored(msgspec.Struct, kw_only=True):
    """The base of every stored value. By itself, a mark that something has happened."""

    format: int = _FORMAT


_Value = TypeVar("_Value", bound=Stored)


def decode(data: bytes, kind: type[_Value]) -> _Value:
    if msgspec.json.decode(data, type=Stored).format > _FORMAT:
        raise SetupError(
            "A later delvebot has stored this Matrix account's data: upgrade this one."
        )
    return msgspec.json.decode(data, type=kind)


async def load(storage: Storage, key: str, kind: type[_Value]) -> _Value | None:
    data = await storage.get(key)
    return None if data is None else decode(data, kind)


async def save(storage: Storage, key: str, value: Stored, seconds: int | None = None) -> None:
    await storage.put(key, msgspec.json.encode(value), seconds=seconds)
