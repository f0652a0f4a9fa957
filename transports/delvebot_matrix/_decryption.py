"""Encrypted events, which may have to wait for their keys."""

import time
from typing import Any

import msgspec
import nio

from delvebot import Host
from delvebot_matrix._client import Client
from delvebot_matrix._inbound import Inbound
from delvebot_matrix._keyring import Keyring
from delvebot_matrix._notices import Notices
from delvebot_matrix._timeline import is_message, readable

_GRACE = 5  # Seconds. A key often comes just after its message, and that needs no notice.
_PATIENCE = 120  # After that, running the message would surprise its sender.
_MOST_WAITING = 100


class EncryptedEvent(msgspec.Struct):
    """An event that is still encrypted, and when the bot first saw it."""

    room_id: str
    source: dict[str, Any]
    seen_at: float


class Decrypter:
    """Hands encrypted events to the core once their keys have come."""

    def __init__(
        self, client: Client, host: Host, keyring: Keyring, inbound: Inbound, notices: Notices
    ) -> None:
        self._client = client
        self._host = host
        self._keyring = keyring
        self._inbound = inbound
        self._notices = notices

    async def hand_over(self, encrypted: EncryptedEvent) -> bool:
        """False if its key is missing."""
        room = self._client.rooms.get(encrypted.room_id)
        event = nio.Event.parse_event(encrypted.source)
        if room is None or not isinstance(event, nio.MegolmEvent):
            return True
        decrypted = self._keyring.decrypt(room.room_id, event)
        inside = readable(decrypted)
        # The homeserver has not checked what is inside, so it must never pass for room state.
        if inside and (is_message(inside) or isinstance(inside, nio.ReactionEvent)):
            inside.source["unsigned"] = encrypted.source.get("unsigned", {})  # Its age.
            synced_at = time.monotonic() - (time.time() - encrypted.seen_at)
            if incoming := await self._inbound.translate(room, inside, synced_at):
                await self._host.receive(incoming)
        return decrypted is not None

    async def retry(self, waiting: list[EncryptedEvent]) -> list[EncryptedEvent]:
        """Return those that go on waiting."""
        still = []
        for encrypted in waiting[-_MOST_WAITING:]:
            waited = time.time() - encrypted.seen_at
            if waited < _PATIENCE:
                if await self.hand_over(encrypted):
                    continue
                still.append(encrypted)
            if waited > _GRACE:
                await self._tell_sender(encrypted)
        return still

    async def _tell_sender(self, encrypted: EncryptedEvent) -> None:
        match encrypted.source["content"].get("m.relates_to"):
            case {"rel_type": "m.thread", "event_id": str(thread)}:
                pass
            case {"rel_type": _}:
                return  # An edit, a vote or the like, which would not have counted.
            case _:
                thread = ""
        room = self._client.rooms.get(encrypted.room_id)
        sender = encrypted.source["sender"]
        if room and not await self._notices.has_told(room, sender):
            await self._notices.no_key(room, await self._inbound.chat(room, thread), sender)
