"""Stored values: one byte of format version, then MessagePack."""

from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

FORMAT = 1

_encoder = msgspec.msgpack.Encoder()
_decoders: dict[object, msgspec.msgpack.Decoder[Any]] = {}


class NewerFormat(Exception):
    """A later delvebot stored this value, so it must be left alone."""


def pack(value: object) -> bytes:
    return bytes([FORMAT]) + _encoder.encode(value)


def unpack(data: bytes, kind: type[T]) -> T:
    if data[0] > FORMAT:
        raise NewerFormat(f"stored in format {data[0]}; this delvebot reads up to {FORMAT}")
    return decode(memoryview(data)[1:], kind)


def decode(data: bytes | memoryview, kind: type[T]) -> T:
    if kind not in _decoders:
        _decoders[kind] = msgspec.msgpack.Decoder(kind)
    value: T = _decoders[kind].decode(data)
    return value
