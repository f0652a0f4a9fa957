"""Rooms that the bot is asked into, by an invite or by a tombstone."""

import contextlib
import logging

import msgspec
import nio

from delvebot import Host, RetryLater
from delvebot_matrix._chats import group_chat, private_chat
from delvebot_matrix._client import Client
from delvebot_matrix._direct_rooms import DirectRooms
from delvebot_matrix._errors import Refused, ServerError
from delvebot_matrix._upgrades import Upgrades

_log = logging.getLogger(__name__)


class Invite(msgspec.Struct):
    """Who asked the bot into a room, and how."""

    sender: str
    direct: bool = False
    tombstone: bool = False


def invites_in(batch: nio.SyncResponse, user_id: str) -> dict[str, Invite]:
    return {
        room_id: Invite(event.sender, event.content.get("is_direct") is True)
        for room_id, invite in batch.rooms.invite.items()
        for event in invite.invite_state
        if isinstance(event, nio.InviteMemberEvent) and event.state_key == user_id
    }


class Invites:
    """Accepts or declines each invite."""

    def __init__(
        self, client: Client, host: Host, direct_rooms: DirectRooms, upgrades: Upgrades
    ) -> None:
        self._client = client
        self._host = host
        self._direct_rooms = direct_rooms
        self._upgrades = upgrades

    async def answer(self, invites: dict[str, Invite]) -> dict[str, Invite]:
        """Return those over the rate limit: games must not wait for a flood of invites."""
        waiting = dict(invites)
        with contextlib.suppress(RetryLater):
            for room_id, invite in invites.items():
                if await self._is_welcome(room_id, invite):
                    await self._join(room_id, invite)
                else:
                    _log.info("Declined %s from %s: not allowed.", room_id, invite.sender)
                    await self._decline(room_id)
                del waiting[room_id]
        return waiting

    async def _is_welcome(self, room_id: str, invite: Invite) -> bool:
        if invite.tombstone or await self._upgrades.awaits(room_id):
            return True
        chat = private_chat(invite.sender) if invite.direct else group_chat(room_id)
        return await self._host.allows(chat, invite.sender)

    async def _join(self, room_id: str, invite: Invite) -> None:
        try:
            await self._client.join_via(room_id, invite.sender.partition(":")[2])
        except (Refused, ServerError) as error:
            _log.warning("Cannot join %s: %s", room_id, error)
            if not invite.tombstone:  # There, an invite may be on its way.
                await self._decline(room_id)  # So that it can be sent again.
        else:
            if invite.direct:
                await self._direct_rooms.prefer(invite.sender, room_id)

    async def _decline(self, room_id: str) -> None:
        with contextlib.suppress(Refused, ServerError):
            await self._client.room_leave(room_id)
