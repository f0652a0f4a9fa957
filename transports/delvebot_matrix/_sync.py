"""Following the account's events, from a place that moves on only once the core has them."""

import contextlib
import logging
import time

import msgspec
import nio

from delvebot import Host, RetryLater
from delvebot_matrix._client import Client, expect
from delvebot_matrix._direct_rooms import DirectRooms
from delvebot_matrix._encryption import explain_silence
from delvebot_matrix._errors import Refused, ServerError
from delvebot_matrix._inbound import Inbound
from delvebot_matrix._stored import Stored, load, save
from delvebot_matrix._timeline import PAGE, news

_log = logging.getLogger(__name__)
_LONG_POLL_MS = 30_000
_NOTHING = {"not_types": ["*"]}
_FILTER = {
    "presence": _NOTHING,
    "account_data": _NOTHING,
    "room": {"ephemeral": _NOTHING, "account_data": _NOTHING, "timeline": {"limit": PAGE}},
}


class _Invite(msgspec.Struct):
    sender: str
    direct: bool


class _Place(Stored):
    token: str
    invites: dict[str, _Invite]
    """Those still to accept, by room. A sync tells of each only once."""


class Sync:
    def __init__(self, client: Client, host: Host, direct_rooms: DirectRooms) -> None:
        self._client = client
        self._host = host
        self._direct_rooms = direct_rooms
        self._inbound = Inbound(client, direct_rooms)
        self._key = f"place:{client.user_id}"

    async def place(self) -> _Place:
        """Where the bot left off. A new one starts from now, and takes only the invites."""
        place = await load(self._host.storage, self._key, _Place)
        if place is None:
            self._client.next_batch = ""
            first = expect(nio.SyncResponse, await self._client.sync(sync_filter=_FILTER))
            place = _Place(first.next_batch, self._invites_in(first))
            await save(self._host.storage, self._key, place)
        return place

    async def follow(self) -> None:
        place = await self.place()
        full_state = True  # nio keeps no rooms across a restart.
        while True:
            waiting = await self._accept(place.invites)
            response = await self._client.sync(_LONG_POLL_MS, _FILTER, place.token, full_state)
            batch = expect(nio.SyncResponse, response)
            await self._hand_over(batch, place.token)
            place = _Place(batch.next_batch, waiting | self._invites_in(batch))
            await save(self._host.storage, self._key, place)
            full_state = False

    async def _hand_over(self, batch: nio.SyncResponse, since: str) -> None:
        synced_at = time.monotonic()
        for room_id, update in batch.rooms.join.items():
            room = self._client.rooms[room_id]
            for event in await news(self._client, room_id, update.timeline, since):
                if room.encrypted:
                    await explain_silence(self._client, self._host.storage, room)
                elif incoming := await self._inbound.translate(room, event, synced_at):
                    await self._host.receive(incoming)

    def _invites_in(self, batch: nio.SyncResponse) -> dict[str, _Invite]:
        return {
            room_id: _Invite(event.sender, event.content.get("is_direct") is True)
            for room_id, invite in batch.rooms.invite.items()
            for event in invite.invite_state
            if isinstance(event, nio.InviteMemberEvent) and event.state_key == self._client.user_id
        }

    async def _accept(self, invites: dict[str, _Invite]) -> dict[str, _Invite]:
        """Return those over the rate limit: games must not wait for a flood of invites."""
        waiting = dict(invites)
        with contextlib.suppress(RetryLater):
            for room_id, invite in invites.items():
                await self._join(room_id, invite)
                del waiting[room_id]
        return waiting

    async def _join(self, room_id: str, invite: _Invite) -> None:
        try:
            await self._client.join(room_id)
        except (Refused, ServerError) as error:
            _log.warning("Cannot join %s: %s", room_id, error)
            with contextlib.suppress(Refused):
                await self._client.room_leave(room_id)  # Declined, it can be sent again.
        else:
            if invite.direct:
                await self._direct_rooms.prefer(invite.sender, room_id)
