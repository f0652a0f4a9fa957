"""Following the account's events, from a place that moves on only once the core has them."""

import time
from collections.abc import Callable
from typing import Any

import msgspec
import nio

from delvebot import Host, Storage
from delvebot_matrix._boards import Boards
from delvebot_matrix._chats import group_chat
from delvebot_matrix._client import Client, expect
from delvebot_matrix._decryption import Decrypter, EncryptedEvent
from delvebot_matrix._direct_rooms import DirectRooms
from delvebot_matrix._inbound import Inbound
from delvebot_matrix._invites import Invite, Invites, invites_in
from delvebot_matrix._keyring import Keyring
from delvebot_matrix._notices import Notices
from delvebot_matrix._stored import Stored, load, save
from delvebot_matrix._timeline import PAGE, is_arrival, is_departure, is_tombstone, news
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
        self._direct_rooms = direct_rooms
        self._upgrades = Upgrades(client, host, direct_rooms)
        self._invites = Invites(client, host, direct_rooms, self._upgrades)
        self._inbound = Inbound(client, direct_rooms, Boards(host.storage), self._upgrades)
        self._notices = Notices(client, host, keyring)
        self._decrypter = keyring and Decrypter(client, host, keyring, self._inbound, self._notices)

    async def follow(self, in_sync: Callable[[], None]) -> None:
        place = await find_position(self._client, self._host.storage)
        if self._keyring:
            self._keyring.take(place.to_device)
        # What nio remembers may be stale, since another process may have listened meanwhile.
        self._client.rooms.clear()
        self._client.next_batch = ""
        try:
            self._invites.take(place.invites)
            place = await self._advance(place, in_sync, full_state=True)
            while True:
                place = await self._advance(place, in_sync, full_state=False)
        finally:
            await self._invites.stop()

    async def _advance(
        self, place: _SyncPosition, in_sync: Callable[[], None], *, full_state: bool
    ) -> _SyncPosition:
        client = self._client
        poll = _SHORT_POLL_MS if place.sealed else _LONG_POLL_MS
        batch = expect(nio.SyncResponse, await client.sync(poll, _FILTER, place.token, full_state))
        if self._keyring:
            self._keyring.note(batch)
        in_sync()

        sealed = await self._decrypter.retry(place.sealed) if self._decrypter else []
        synced_at = time.monotonic()
        for room_id, update in batch.rooms.leave.items():  # Some admins empty an upgraded room.
            for tombstone in filter(is_tombstone, update.timeline.events):
                self._invites.follow(await self._upgrades.announced(room_id, tombstone))
        for room_id, update in batch.rooms.join.items():
            events = await news(client, room_id, update.timeline, place.token)
            sealed += await self._hand_over(client.rooms[room_id], events, synced_at)
        self._invites.take(invites_in(batch, client.user_id))
        later = _SyncPosition(batch.next_batch, self._invites.unfinished, sealed)
        await save(self._host.storage, f"place:{client.user_id}", later)
        if self._keyring:
            await self._keyring.catch_up()
        return later

    async def _hand_over(
        self, room: nio.MatrixRoom, events: list[nio.Event], synced_at: float
    ) -> list[EncryptedEvent]:
        """Gives those whose keys are missing."""
        seen_at = time.time() - (time.monotonic() - synced_at)
        unread = []
        for event in events:
            inviter = None
            if is_arrival(event, room.own_user_id):
                inviter = await self._invites.arrived(room.room_id)
                self._invites.follow(await self._upgrades.entered(room.room_id))
            if room.encrypted and not self._decrypter:
                await self._notices.encryption_is_off(room, group_chat(room.room_id))
            elif isinstance(event, nio.MegolmEvent) and self._decrypter:
                sealed = EncryptedEvent(room.room_id, event.source, seen_at)
                ours = event.sender == room.own_user_id
                if not ours and not await self._decrypter.hand_over(sealed):
                    unread.append(sealed)
            elif incoming := await self._inbound.translate(room, event, synced_at, inviter):
                await self._host.receive(incoming)
            if is_tombstone(event):
                self._invites.follow(await self._upgrades.announced(room.room_id, event))
        if room.users.keys() == {room.own_user_id} and any(map(is_departure, events)):
            await self._direct_rooms.leave_empty(room.room_id)
        return unread
