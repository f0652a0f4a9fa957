"""Following the account's events, from a place that moves on only once the core has them."""

import time

import nio

from delvebot import Host
from delvebot_matrix._client import Client, expect
from delvebot_matrix._direct_rooms import DirectRooms
from delvebot_matrix._encryption import explain_silence
from delvebot_matrix._inbound import Inbound
from delvebot_matrix._invites import Invite, Invites, invites_in
from delvebot_matrix._reactions import Boards
from delvebot_matrix._stored import Stored, load, save
from delvebot_matrix._timeline import PAGE, is_tombstone, news
from delvebot_matrix._upgrades import Upgrades

_LONG_POLL_MS = 30_000
_NOTHING = {"not_types": ["*"]}
_FILTER = {
    "presence": _NOTHING,
    "account_data": _NOTHING,
    "room": {"ephemeral": _NOTHING, "account_data": _NOTHING, "timeline": {"limit": PAGE}},
}


class _Place(Stored):
    token: str
    invites: dict[str, Invite]
    """Those still to accept, by room. A sync tells of each only once."""


class Sync:
    def __init__(self, client: Client, host: Host, direct_rooms: DirectRooms) -> None:
        self._client = client
        self._host = host
        upgrades = Upgrades(client, host.storage, direct_rooms)
        self._invites = Invites(client, host, direct_rooms, upgrades)
        self._inbound = Inbound(client, direct_rooms, Boards(host.storage), upgrades)
        self._key = f"place:{client.user_id}"

    async def place(self) -> _Place:
        """Where the bot left off. A new one starts from now, and takes only the invites."""
        place = await load(self._host.storage, self._key, _Place)
        if place is None:
            self._client.next_batch = ""
            first = expect(nio.SyncResponse, await self._client.sync(sync_filter=_FILTER))
            place = _Place(first.next_batch, invites_in(first, self._client.user_id))
            await save(self._host.storage, self._key, place)
        return place

    async def follow(self) -> None:
        place = await self.place()
        full_state = True  # nio keeps no rooms across a restart.
        while True:
            waiting = await self._invites.answer(place.invites)
            response = await self._client.sync(_LONG_POLL_MS, _FILTER, place.token, full_state)
            batch = expect(nio.SyncResponse, response)
            waiting |= await self._hand_over(batch, place.token)
            place = _Place(batch.next_batch, waiting | invites_in(batch, self._client.user_id))
            await save(self._host.storage, self._key, place)
            full_state = False

    async def _hand_over(self, batch: nio.SyncResponse, since: str) -> dict[str, Invite]:
        """Return the rooms that tombstones lead to."""
        successors = {}
        synced_at = time.monotonic()
        for room_id, update in batch.rooms.join.items():
            room = self._client.rooms[room_id]
            for event in await news(self._client, room_id, update.timeline, since):
                if is_tombstone(event):
                    successors[event.replacement_room] = Invite(event.sender, tombstone=True)
                if room.encrypted:
                    await explain_silence(self._client, self._host.storage, room)
                elif incoming := await self._inbound.translate(room, event, synced_at):
                    await self._host.receive(incoming)
        return successors
