"""Stored values: one byte of format version, then MessagePack."""

from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

FORMAT = 1

_encoder = msgspec.msgpack.Encoder()
_decoders: dict[object, msgspec.msgpack.Decoder[Any]] = {}


class Unreadable(Exception):
    """Leave this value alone: it is a later delvebot's, it is damaged, or its game is gone."""


def pack(value: object) -> bytes:
    return bytes([FORMAT]) + _encoder.encode(value)


def unpack(data: bytes, kind: type[T]) -> T:
    if data[0] > FORMAT:
        raise Unreadable(f"it is stored in format {data[0]}; this delvebot reads up to {FORMAT}")
    try:
        return decode(memoryview(data)[1:], kind)
    except msgspec.DecodeError:
        raise Unreadable("it is damaged") from None


def decode(data: bytes | memoryview, kind: type[T]) -> T:
    if kind not in _decoders:
        _decoders[kind] = msgspec.msgpack.Decoder(kind)
    value: T = _decoders[kind].decode(data)
    return value
