"""Stored values: one byte of format version, then MessagePack.

Each kind has its own versions. A value is written at the lowest one that holds all of it, so an
older process goes on with what it understands, and leaves the rest alone.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from delvebot._contracts.plugin import Ending
from delvebot._model.inputs import ParkedInput
from delvebot._model.jobs import PluginJob
from delvebot._model.posts import Board, Delivered, Drawing, Envelope, Note, Passage, Story
from delvebot._model.table import ChatState, GroupState, Table

T = TypeVar("T")


class Unreadable(Exception):
    """Leave this value alone: it is a later delvebot's, it is damaged, or its game is gone."""


class Damaged(Unreadable):
    """No later delvebot wrote this, so nobody will ever read it."""


@dataclass(frozen=True)
class Format:
    """The newest version of one kind of value, and the version that a given value needs."""

    newest: int = 1
    needed_by: Callable[[Any], int] = lambda _value: 1


def _table_version(table: Table) -> int:
    has_guest_page = any(venue.page for venue in table.venues)
    has_new_lists = table.private_boards or table.reusable_invitations or table.tickets
    has_new_parts = table.spared_since is not None or table.origin
    return 2 if has_new_lists or has_guest_page or has_new_parts or table.state_format > 1 else 1


def _post_version(envelope: Envelope) -> int:
    post = envelope.post
    match post:
        case Board():
            has_numbering = post.numbers or post.same_question_since
            has_parts = post.links or _has_need(post.drawing)
            is_new = post.update_only or post.optional or has_numbering or has_parts
        case Story():
            is_new = bool(post.table)
        case Note():
            is_new = bool(post.links)
    return 2 if is_new else 1


def _delivered_version(delivered: Delivered) -> int:
    has_new_draft = any(draft.links or _has_need(draft.drawing) for draft in delivered.rest)
    return 2 if delivered.picture_credit or has_new_draft else 1


def _has_need(drawing: Drawing | None) -> bool:
    return drawing is not None and drawing.need != "normal"


FORMATS: dict[type, Format] = {
    Table: Format(2, _table_version),
    Envelope: Format(2, _post_version),
    ChatState: Format(),
    GroupState: Format(),
    Delivered: Format(2, _delivered_version),
    Ending: Format(2, lambda ending: 2 if ending.tag else 1),
    ParkedInput: Format(2, lambda parked: 2 if parked.said and parked.said.answerable else 1),
    PluginJob: Format(),
    Passage: Format(),
}

_encoder = msgspec.msgpack.Encoder()
_decoders: dict[object, msgspec.msgpack.Decoder[Any]] = {}


def pack(value: object) -> bytes:
    version = FORMATS[type(value)].needed_by(value)
    return bytes([version]) + _encoder.encode(value)


def unpack(data: bytes, kind: type[T]) -> T:
    newest = FORMATS[kind].newest
    if data and data[0] > newest:
        raise Unreadable(f"it is stored in format {data[0]}; this delvebot reads up to {newest}")
    try:
        return decode(memoryview(data)[1:], kind)
    except msgspec.DecodeError:
        raise Damaged("it is damaged, or has a field that this delvebot lacks") from None


def decode(data: bytes | memoryview, kind: type[T]) -> T:
    if kind not in _decoders:
        _decoders[kind] = msgspec.msgpack.Decoder(kind)
    value: T = _decoders[kind].decode(data)
    return value
