"""Room upgrades, of which several in a row may have happened unseen.

A step counts when each of its two rooms names the other. Anyone can make a room that names a
predecessor, so a room that is closed to the bot is passed only on the word of an admin of the one
before it, who could have sent the table anywhere.
"""

from typing import NamedTuple

import nio

from delvebot import Host, Left, Moved
from delvebot_matrix._chats import group_chat
from delvebot_matrix._client import Client
from delvebot_matrix._direct_rooms import DirectRooms
from delvebot_matrix._room_state import RoomState
from delvebot_matrix._upgrade_notes import Upgrade, UpgradeNotes


class NextRoom(NamedTuple):
    """A room that the bot must join to follow further, and who sent it there."""

    room_id: str
    sender: str


class Upgrades:
    """Follows a room along its replacements, and tells the core of each step in order."""

    def __init__(self, client: Client, host: Host, direct_rooms: DirectRooms) -> None:
        self._client = client
        self._host = host
        self._direct_rooms = direct_rooms
        self._notes = UpgradeNotes(host.storage)

    async def announced(self, old_room: str, event: nio.RoomUpgradeEvent) -> NextRoom | None:
        room = self._client.rooms.get(old_room)
        partner = await self._direct_rooms.partner_in(room) if room else None
        upgrade = Upgrade(event.event_id, event.sender, old_room, partner)
        state = await RoomState.fetch(self._client, old_room)
        await self._note(event.replacement_room, upgrade, state)
        return await self._follow(event.replacement_room)

    async def entered(self, room_id: str) -> NextRoom | None:
        """The bot has joined a room, which may be the one that a chain was waiting for."""
        state = await RoomState.fetch(self._client, room_id)
        if predecessor := state.predecessor:
            await self._notes.note_successor(predecessor, room_id, state.creator)
        if predecessor and await self._is_awaited(predecessor):
            return await self._follow(predecessor)
        # After a crash, the join that this room's own tombstone asks for may not be stored yet.
        if state.replacement or await self._is_awaited(room_id):
            return await self._follow(room_id)
        return None

    async def explains(self, room: nio.MatrixRoom, arrival: nio.Event) -> bool:
        """Whether the bot came by an upgrade, so that the people here know it already."""
        upgrade = await self._notes.upgrade_to(room.room_id)
        if upgrade is None:
            return False
        if upgrade.followed_at != arrival.event_id and not room.replacement_room:
            return False
        return (await RoomState.fetch(self._client, room.room_id)).predecessor == upgrade.old_room

    async def expects(self, room_id: str, inviter: str) -> bool:
        """Whether an invite may lead on from an upgrade, to the new room or to one beyond it."""
        for candidate in [room_id, *await self._notes.upgrades_of(inviter)]:
            if await self._is_awaited(candidate):
                return True
        return False

    async def has_replaced(self, room: nio.MatrixRoom) -> bool:
        """As of the event in hand. nio's state is that of the end of the sync."""
        return bool(room.replacement_room and await self._notes.upgrade_to(room.replacement_room))

    async def _is_awaited(self, room_id: str) -> bool:
        upgrade = await self._notes.upgrade_to(room_id)
        return upgrade is not None and not upgrade.followed_at

    async def _note(self, room_id: str, upgrade: Upgrade, old: RoomState) -> None:
        if room_id in self._client.rooms:
            new = await RoomState.fetch(self._client, room_id)
            if new.predecessor != upgrade.old_room:
                return  # Such as a tombstone that points back: the room's true note must stay.
        await self._notes.note_upgrade(room_id, upgrade)
        for admin in {upgrade.sender, *old.upgraders}:
            await self._notes.note_admin(admin, room_id, upgrade.old_room)

    async def _follow(self, start: str) -> NextRoom | None:
        """Go as far as the bot can see. Any step is safe to repeat."""
        room_id: str | None = start
        passed = set()
        while room_id and room_id not in passed:
            passed.add(room_id)
            upgrade = await self._notes.upgrade_to(room_id)
            if upgrade is None:
                break
            if room_id in self._client.rooms:
                room_id = await self._step_into(room_id, upgrade)
            elif beyond := await self._step_over(room_id, upgrade):
                room_id = beyond
            else:
                return NextRoom(room_id, upgrade.sender)
        return None

    async def _step_into(self, room_id: str, upgrade: Upgrade) -> str | None:
        """Gives the room that has replaced this one in its turn."""
        state = await RoomState.fetch(self._client, room_id)
        following = None
        if state.predecessor == upgrade.old_room:
            await self._move(room_id, upgrade)
            if following := state.replacement:
                tombstone = state.events["m.room.tombstone", ""]
                sender = tombstone["sender"]
                onward = Upgrade(tombstone["event_id"], sender, room_id, upgrade.partner)
                await self._note(following, onward, state)
            elif not upgrade.partner:
                await self._report_departures(room_id, state)
        await self._finish(room_id, upgrade, state.member_event_id(self._client.user_id))
        return following

    async def _step_over(self, room_id: str, upgrade: Upgrade) -> str | None:
        """Gives a later room that the bot is in, if an admin of the old room has made one."""
        for successor, creator in (await self._notes.successors_of(room_id)).items():
            if (await self._notes.upgrades_of(creator)).get(room_id) == upgrade.old_room:
                await self._move(room_id, upgrade)
                onward = Upgrade(upgrade.tombstone, creator, room_id, upgrade.partner)
                await self._notes.note_upgrade(successor, onward)
                await self._finish(room_id, upgrade, upgrade.tombstone)
                return successor
        return None

    async def _move(self, room_id: str, upgrade: Upgrade) -> None:
        if upgrade.partner:
            await self._direct_rooms.prefer(upgrade.partner, room_id)
        else:
            old = group_chat(upgrade.old_room)
            await self._host.receive(Moved(upgrade.tombstone, old, group_chat(room_id)))

    async def _report_departures(self, room_id: str, state: RoomState) -> None:
        """No sync tells of those who went before the bot came."""
        for user, event_id in state.departures.items():
            await self._host.receive(Left(event_id, group_chat(room_id), user))

    async def _finish(self, room_id: str, upgrade: Upgrade, event_id: str) -> None:
        upgrade.followed_at = event_id
        await self._notes.note_upgrade(room_id, upgrade)
