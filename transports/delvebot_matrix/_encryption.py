"""Encrypted rooms, which the bot cannot read yet. It says so once, and otherwise keeps silent."""

import contextlib

import nio

from delvebot import RetryLater, Span, Storage
from delvebot_matrix._client import Client
from delvebot_matrix._content import text_content
from delvebot_matrix._errors import Refused, ServerError
from delvebot_matrix._stored import Stored, load, save

_NOTICE = "I cannot read encrypted rooms yet. To play, invite me to a room without encryption."
_REMEMBERED = 90 * 24 * 3600


async def explain_silence(client: Client, storage: Storage, room: nio.MatrixRoom) -> None:
    key = f"explained:{room.room_id}"
    if await load(storage, key, Stored):
        return
    # After a passing failure, the room's next event brings us here again.
    with contextlib.suppress(RetryLater, ServerError):
        with contextlib.suppress(Refused):
            await client.room_send(
                room.room_id, "m.room.message", text_content([Span(_NOTICE)]), key
            )
        await save(storage, key, Stored(), _REMEMBERED)
