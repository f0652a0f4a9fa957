"""Stored values: one byte of format version, then MessagePack.

Each kind is written in its newest format, and a newer one is refused. `unpack` is the one place
that may know of an older format. So far each has only lacked fields that have a default.
"""

from typing import Any, TypeVar

import msgspec

from delvebot._contracts.plugin import Ending
from delvebot._model.inputs import ParkedInput
from delvebot._model.jobs import PluginJob
from delvebot._model.posts import Delivered, Envelope, Passage
from delvebot._model.table import ChatState, GroupState, Table

T = TypeVar("T")


class Unreadable(Exception):
    """Leave this value alone: it is a later delvebot's, it is damaged, or its game is gone."""


FORMATS: dict[type, int] = {
    Table: 2,
    Envelope: 2,
    ChatState: 1,
    GroupState: 1,
    Delivered: 2,
    Ending: 2,
    ParkedInput: 2,
    # A schedule finds a job by its packed bytes, so a new format must also move the waiting jobs.
    PluginJob: 1,
    Passage: 1,
}

_encoder = msgspec.msgpack.Encoder()
_decoders: dict[object, msgspec.msgpack.Decoder[Any]] = {}


def pack(value: object) -> bytes:
    return bytes([FORMATS[type(value)]]) + _encoder.encode(value)


def unpack(data: bytes, kind: type[T]) -> T:
    newest = FORMATS[kind]
    if data and data[0] > newest:
        raise Unreadable(f"it is stored in format {data[0]}; this delvebot reads up to {newest}")
    try:
        return decode(memoryview(data)[1:], kind)
    except msgspec.DecodeError:
        raise Unreadable("it is damaged, or has a field that this delvebot lacks") from None


def decode(data: bytes | memoryview, kind: type[T]) -> T:
    if kind not in _decoders:
        _decoders[kind] = msgspec.msgpack.Decoder(kind)
    value: T = _decoders[kind].decode(data)
    return value
