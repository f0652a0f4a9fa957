"""Putting a message into a room, encrypted if the room is."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import nio
from nio.crypto.attachments import encrypt_attachment

from delvebot import File, Message, PictureRefused, Undeliverable
from delvebot_matrix._client import Client, expect
from delvebot_matrix._content import file_content, in_thread, text_content
from delvebot_matrix._errors import Refused
from delvebot_matrix._keyring import Keyring
from delvebot_matrix._room_state import RoomState

_LONGEST_PLAINTEXT = 46_000  # Bytes. Ciphertext is a third longer, and an event holds 65,536.


@dataclass(frozen=True, slots=True)
class Destination:
    """Where a message goes, and who must be able to decrypt it."""

    room_id: str
    encrypted: bool
    members: Collection[str] = ()
    thread: str = ""


async def group_destination(client: Client, room_id: str, thread: str) -> Destination:
    if room := client.rooms.get(room_id):
        return Destination(room_id, room.encrypted, list(room.users), thread)
    state = await RoomState.fetch(client, room_id)  # No sync has shown this room yet.
    return Destination(room_id, state.encrypted, state.members, thread)


async def post(
    client: Client,
    keyring: Keyring | None,
    to: Destination,
    message: Message,
    *,
    notify: bool = False,
) -> str:
    if to.encrypted and not keyring:
        raise Undeliverable("the room is encrypted, and DELVEBOT_MATRIX_ENCRYPTION is off")
    kind = "m.room.message"
    content = await _content(client, message, encrypted=to.encrypted)
    if notify and content["msgtype"] == "m.notice":
        content["msgtype"] = "m.text"
    if to.thread:
        content = in_thread(content, to.thread)
    if to.encrypted and keyring:
        if len(json.dumps(content)) > _LONGEST_PLAINTEXT:
            del content["format"], content["formatted_body"]
        kind = "m.room.encrypted"
        content = await keyring.encrypt(to.room_id, to.members, content)
    response = await client.room_send(to.room_id, kind, content, message.key)
    return expect(nio.RoomSendResponse, response).event_id


async def _content(client: Client, message: Message, *, encrypted: bool) -> dict[str, Any]:
    file = File("board.png", "image/png", message.picture) if message.picture else message.file
    if file is None:
        return text_content(message.spans)
    if not encrypted:
        return file_content(message.spans, file) | {"url": await _upload(client, file)}
    data, keys = encrypt_attachment(file.data)
    url = await _upload(client, File("", "application/octet-stream", data))
    return file_content(message.spans, file) | {"file": keys | {"url": url}}


async def _upload(client: Client, file: File) -> str:
    try:
        response, _keys = await client.upload(
            BytesIO(file.data), file.media_type, file.name, filesize=len(file.data)
        )
    except Refused as refusal:
        raise PictureRefused(str(refusal)) from None
    return expect(nio.UploadResponse, response).content_uri
