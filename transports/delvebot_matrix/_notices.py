"""What the transport says by itself, when it cannot read a message. It says each only once."""

import contextlib
import time

import nio

from delvebot import Catalog, Chat, Host, Message, RetryLater, Span, Undeliverable, say
from delvebot_matrix._chats import member
from delvebot_matrix._client import Client
from delvebot_matrix._errors import ServerError
from delvebot_matrix._keyring import Keyring
from delvebot_matrix._posting import Destination, post
from delvebot_matrix._stored import Stored, load, save

_ = Catalog("delvebot_matrix").gettext
_ENCRYPTION_OFF = _(
    "I am set up not to read encrypted rooms. To play, invite me to a room without encryption."
)
_NO_KEY = _(
    "I could not decrypt your message, and have asked for its key. If nothing happens, "
    "type /discardsession, allow your app to send to unverified devices, and send it again."
)
_DAY = 24 * 3600


class Notices:
    """Tells a room why the bot cannot read its messages."""

    def __init__(self, client: Client, host: Host, keyring: Keyring | None) -> None:
        self._client = client
        self._host = host
        self._keyring = keyring

    async def encryption_is_off(self, room: nio.MatrixRoom, chat: Chat) -> None:
        words = [Span(say(_ENCRYPTION_OFF, await self._host.language(chat)))]
        to = Destination(room.room_id, encrypted=False)
        await self._once(f"explained:{room.room_id}", 90 * _DAY, to, words)

    async def has_told(self, room: nio.MatrixRoom, sender: str) -> bool:
        return bool(await load(self._host.storage, f"no key:{room.room_id} {sender}", Stored))

    async def no_key(self, room: nio.MatrixRoom, chat: Chat, sender: str) -> None:
        mention = Span(member(room, sender).name[:40], "mention", sender)
        words = [mention, Span(f": {say(_NO_KEY, await self._host.language(chat))}")]
        to = Destination(room.room_id, room.encrypted, list(room.users), chat.topic)
        await self._once(f"no key:{room.room_id} {sender}", _DAY, to, words)

    async def _once(self, key: str, seconds: int, to: Destination, words: list[Span]) -> None:
        if await load(self._host.storage, key, Stored):
            return
        message = Message(key=f"{key} {int(time.time() // seconds)}", spans=words)
        # After a passing failure, a later sync brings us here again.
        with contextlib.suppress(RetryLater, ServerError):
            with contextlib.suppress(Undeliverable):
                await post(self._client, self._keyring, to, message)
            await save(self._host.storage, key, Stored(), seconds)
