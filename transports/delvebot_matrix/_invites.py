"""Rooms that the bot is asked into, by an invite or by a tombstone."""

import asyncio
import logging

import msgspec
import nio

from delvebot import Host, RetryLater
from delvebot_matrix._chats import group_chat, private_chat
from delvebot_matrix._client import Client
from delvebot_matrix._direct_rooms import DirectRooms
from delvebot_matrix._errors import PASSING, Refused
from delvebot_matrix._upgrades import NextRoom, Upgrades

_log = logging.getLogger(__name__)

_PAUSES = (0.5, 2, 8, 30, 60)  # Seconds between the tries at a join.
_JOINS_AT_ONCE = 20
_ARRIVAL_SECONDS = 60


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
    """Accepts or declines each invite in the background, since a join can take minutes."""

    def __init__(
        self, client: Client, host: Host, direct_rooms: DirectRooms, upgrades: Upgrades
    ) -> None:
        self._client = client
        self._host = host
        self._direct_rooms = direct_rooms
        self._upgrades = upgrades
        self._unfinished: dict[str, Invite] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._at_once = asyncio.Semaphore(_JOINS_AT_ONCE)

    @property
    def unfinished(self) -> dict[str, Invite]:
        """By room. They are stored, since a sync tells of each only once."""
        return dict(self._unfinished)

    def take(self, invites: dict[str, Invite]) -> None:
        for room_id, invite in invites.items():
            self._drop(room_id)
            self._unfinished[room_id] = invite
            self._tasks[room_id] = asyncio.create_task(self._answer(room_id, invite))

    def follow(self, next_room: NextRoom | None) -> None:
        if next_room:
            self.take({next_room.room_id: Invite(next_room.sender, tombstone=True)})

    async def arrived(self, room_id: str) -> str | None:
        """A sync shows the bot in this room. Gives whoever asked it in."""
        invite = self._unfinished.get(room_id)
        if invite and invite.direct:
            await self._direct_rooms.prefer(invite.sender, room_id)
        self._drop(room_id)
        return invite.sender if invite else None

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _drop(self, room_id: str) -> None:
        self._unfinished.pop(room_id, None)
        if task := self._tasks.pop(room_id, None):
            task.cancel()

    async def _answer(self, room_id: str, invite: Invite) -> None:
        while True:
            try:
                await self._join_or_decline(room_id, invite)
            except Exception as error:  # Such as Redis being away.
                _log.warning("Cannot answer the invite to %s yet: %r", room_id, error)
                await asyncio.sleep(_ARRIVAL_SECONDS)
            else:
                del self._unfinished[room_id], self._tasks[room_id]
                return

    async def _join_or_decline(self, room_id: str, invite: Invite) -> None:
        if not await self._is_welcome(room_id, invite):
            _log.info("Declined %s from %s: not allowed.", room_id, invite.sender)
            await self._client.leave(room_id)
        elif await self._join(room_id, invite):
            await asyncio.sleep(_ARRIVAL_SECONDS)  # `arrived` ends this.
        elif not invite.tombstone:  # There, an invite may be on its way.
            await self._client.leave(room_id)  # So that it can be sent again.

    async def _is_welcome(self, room_id: str, invite: Invite) -> bool:
        if invite.tombstone or await self._upgrades.expects(room_id, invite.sender):
            return True
        chat = private_chat(invite.sender) if invite.direct else group_chat(room_id)
        return await self._host.allows(chat, invite.sender)

    async def _join(self, room_id: str, invite: Invite) -> bool:
        """Even a refusal may pass: an invite can arrive before its own server has stored it."""
        pauses = iter(_PAUSES)
        while True:
            try:
                async with self._at_once:
                    await self._client.join_via(room_id, invite.sender.partition(":")[2])
            except RetryLater as limit:
                await asyncio.sleep(limit.seconds)
            except (Refused, *PASSING) as error:
                pause = next(pauses, None)
                if pause is None:
                    _log.warning("Cannot join %s: %r", room_id, error)
                    return False
                await asyncio.sleep(pause)
            else:
                return True
