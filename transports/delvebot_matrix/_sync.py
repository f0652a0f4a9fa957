"""Following the account's events, from a place that moves on only once the core has them."""

import time
from collections.abc import Callable
from typing import Any

import msgspec
import nio

from delvebot import Host, Storage
from delvebot_matrix._chats import group_chat
from delvebot_matrix._client import Client, expect
from delvebot_matrix._decryption import Decrypter, EncryptedEvent
from delvebot_matrix._direct_rooms import DirectRooms
from delvebot_matrix._inbound import Inbound
from delvebot_matrix._invites import Invite, Invites, invites_in
from delvebot_matrix._keyring import Keyring
from delvebot_matrix._notices import Notices
from delvebot_matrix._reactions import Boards
from delvebot_matrix._stored import Stored, load, save
from delvebot_matrix._timeline import PAGE, is_tombstone, news
from delvebot_matrix._upgrades import Upgrades

_LONG_POLL_MS = 30_000
_SHORT_POLL_MS = 2_000  # While a message waits for its key, and its sender for a notice.
_NOTHING = {"not_types": ["*"]}
_FILTER = {
    "presence": _NOTHING,
    "account_data": _NOTHING,
    "room": {"ephemeral": _NOTHING, "account_data": _NOTHING, "timeline": {"limit": PAGE}},
}


class _SyncPosition(Stored):
    """Where the next sync starts, and what earlier ones left unfinished."""

    essential = True

    token: str
    invites: dict[str, Invite]
    """Those still to accept, by room. A sync tells of each only once."""
    sealed: list[EncryptedEvent] = msgspec.field(default_factory=list)
    to_device: list[dict[str, Any]] = msgspec.field(default_factory=list)
    """Keys, still encrypted, from the first sync. The key store was not open for that."""


async def find_position(client: Client, storage: Storage) -> _SyncPosition:
    """Where the bot left off. A new one starts from now, and takes only invites and keys."""
    place = await load(storage, f"place:{client.user_id}", _SyncPosition)
    if place is None:
        client.next_batch = ""
        first = expect(nio.SyncResponse, await client.sync(sync_filter=_FILTER))
        keys = [event.source for event in first.to_device_events]
        place = _SyncPosition(first.next_batch, invites_in(first, client.user_id), to_device=keys)
        await save(storage, f"place:{client.user_id}", place)
    return place


class Sync:
    """Asks the homeserver for new events, and hands them to the core."""

    def __init__(
        self, client: Client, host: Host, direct_rooms: DirectRooms, keyring: Keyring | None
    ) -> None:
        self._client = client
        self._host = host
        self._keyring = keyring
        upgrades = Upgrades(client, host.storage, direct_rooms)
        self._invites = Invites(client, host, direct_rooms, upgrades)
        self._inbound = Inbound(client, direct_rooms, Boards(host.storage), upgrades)
        self._notices = Notices(client, host, keyring)
        self._decrypter = keyring and Decrypter(client, host, keyring, self._inbound, self._notices)

    async def follow(self, in_sync: Callable[[], None]) -> None:
        client = self._client
        keyring = self._keyring
        place = await find_position(client, self._host.storage)
        if keyring:
            keyring.take(place.to_device)
        # What nio remembers may be stale, since another process may have listened meanwhile.
        client.rooms.clear()
        client.next_batch = ""
        full_state = True
        while True:
            waiting = await self._invites.answer(place.invites)
            poll = _SHORT_POLL_MS if place.sealed else _LONG_POLL_MS
            response = await client.sync(poll, _FILTER, place.token, full_state)
            batch = expect(nio.SyncResponse, response)
            if keyring:
                keyring.note(batch)
            in_sync()
            sealed = await self._decrypter.retry(place.sealed) if self._decrypter else []
            since = place.token
            place = _SyncPosition(batch.next_batch, waiting, sealed)
            await self._hand_over(batch, since, place)
            place.invites |= invites_in(batch, client.user_id)
            await save(self._host.storage, f"place:{client.user_id}", place)
            if keyring:
                await keyring.catch_up()
            full_state = False

    async def _hand_over(self, batch: nio.SyncResponse, since: str, later: _SyncPosition) -> None:
        """What cannot be done yet goes into `later`."""
        synced_at = time.monotonic()
        seen_at = time.time()
        for room_id, update in batch.rooms.join.items():
            room = self._client.rooms[room_id]
            for event in await news(self._client, room_id, update.timeline, since):
                if is_tombstone(event):
                    later.invites[event.replacement_room] = Invite(event.sender, tombstone=True)
                if room.encrypted and not self._decrypter:
                    await self._notices.encryption_is_off(room, group_chat(room_id))
                elif isinstance(event, nio.MegolmEvent) and self._decrypter:
                    sealed = EncryptedEvent(room_id, event.source, seen_at)
                    ours = event.sender == room.own_user_id
                    if not ours and not await self._decrypter.hand_over(sealed):
                        later.sealed.append(sealed)
                elif incoming := await self._inbound.translate(room, event, synced_at):
                    await self._host.receive(incoming)
