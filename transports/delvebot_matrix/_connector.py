"""The Matrix transport."""

from io import BytesIO
from typing import Any, Self

import nio

from delvebot import (
    Capabilities,
    Catalog,
    Chat,
    File,
    Host,
    Message,
    Pace,
    PictureRefused,
    Transport,
    Undeliverable,
)
from delvebot_matrix._chats import NETWORK
from delvebot_matrix._client import Client, expect
from delvebot_matrix._content import file_content, in_thread, text_content
from delvebot_matrix._direct_rooms import DirectRooms
from delvebot_matrix._errors import Refused
from delvebot_matrix._reactions import Boards, Seeds
from delvebot_matrix._room_state import RoomState
from delvebot_matrix._settings import MatrixSettings
from delvebot_matrix._sign_in import explained, sign_in
from delvebot_matrix._sync import Sync

_ = Catalog("delvebot_matrix").gettext
_LONGEST = 4000  # An event holds 65,536 bytes, and has the text twice: plain, and as HTML.
_STOCK_SYNAPSE = Pace("network", every=5, burst=10, on_demand=True)


class Matrix(Transport):
    network = NETWORK
    can = Capabilities(
        prefix="!",
        text=_LONGEST,
        caption=_LONGEST,
        edits=False,  # Typed moves bury the board, so each one is a new message.
        files=True,
        paces=[_STOCK_SYNAPSE],
        private_advice=_("Accept my invite, or start a direct chat with me."),
    )
    setup_advice = (
        "Matrix: set DELVEBOT_MATRIX_HOMESERVER, DELVEBOT_MATRIX_USER and DELVEBOT_MATRIX_PASSWORD."
    )
    _direct_rooms: DirectRooms
    _boards: Boards
    _sync: Sync

    def __init__(self, settings: MatrixSettings) -> None:
        self._settings = settings
        self._client = Client(settings.matrix_homeserver, settings.matrix_user)
        self._seeds = Seeds(self._client)

    @classmethod
    def configure(cls) -> Self | None:
        settings = MatrixSettings.load()
        return cls(settings) if settings.turned_on() else None

    async def connect(self, host: Host) -> str:
        with explained():
            await sign_in(self._client, self._settings, host.storage)
            self._direct_rooms = DirectRooms(self._client, host.storage)
            self._boards = Boards(host.storage)
            self._sync = Sync(self._client, host, self._direct_rooms)
            await self._sync.place()  # So that whatever is said from now on counts.
        return self._client.user_id

    async def listen(self, host: Host) -> None:
        # The error that ended the last call may have been a revoked token.
        await sign_in(self._client, self._settings, host.storage)
        await self._sync.follow()

    async def send(self, chat: Chat, message: Message) -> str:
        content = await self._content(message)
        if chat.private:
            room_id = await self._direct_rooms.room_for(chat.id)
        else:
            room_id, thread = chat.id, chat.topic
            if room_id in self._client.encrypted_rooms:
                raise Undeliverable("the room is encrypted")
            content = in_thread(content, thread) if thread else content
        response = await self._client.room_send(room_id, "m.room.message", content, message.key)
        event_id = expect(nio.RoomSendResponse, response).event_id
        await self._boards.remember(chat, room_id, event_id, message)
        if self._settings.matrix_reactions:
            self._seeds.sow(chat, room_id, event_id, message)
        return event_id

    async def open_private(self, user_id: str) -> None:
        await self._direct_rooms.room_for(user_id)

    async def is_admin(self, chat: Chat, user_id: str) -> bool:
        if chat.private:
            return chat.id == user_id
        return (await RoomState.fetch(self._client, chat.id)).may_moderate(user_id)

    async def close(self) -> None:
        await self._seeds.stop()
        await self._client.close()  # type: ignore[no-untyped-call]

    async def _content(self, message: Message) -> dict[str, Any]:
        file = File("board.png", "image/png", message.picture) if message.picture else message.file
        if file is None:
            return text_content(message.spans)
        try:
            response, _keys = await self._client.upload(
                BytesIO(file.data), file.media_type, file.name, filesize=len(file.data)
            )
        except Refused as refusal:
            raise PictureRefused(str(refusal)) from None
        return file_content(message.spans, file, expect(nio.UploadResponse, response).content_uri)
