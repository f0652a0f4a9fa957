"""Room upgrades. One counts only when each of the two rooms names the other."""

import nio

from delvebot import Arrived, Incoming, Moved, Storage
from delvebot_matrix._chats import group_chat, member
from delvebot_matrix._client import Client
from delvebot_matrix._direct_rooms import DirectRooms
from delvebot_matrix._room_state import RoomState
from delvebot_matrix._stored import Stored, load, save

_REMEMBERED = 30 * 24 * 3600  # How long an invite to a closed successor may take.


class _Upgrade(Stored):
    """An announced upgrade, stored under the id of the new room."""

    tombstone: str
    sender: str
    old_room: str
    partner: str | None
    """Whose direct room the old one was."""
    followed_at: str = ""
    """The event that completed the upgrade. A later arrival is an ordinary one."""


class Upgrades:
    """Follows a room to the one that replaces it."""

    def __init__(self, client: Client, storage: Storage, direct_rooms: DirectRooms) -> None:
        self._client = client
        self._storage = storage
        self._direct_rooms = direct_rooms

    async def announced(self, old: nio.MatrixRoom, event: nio.RoomUpgradeEvent) -> Incoming | None:
        partner = await self._direct_rooms.partner_in(old)
        upgrade = _Upgrade(event.event_id, event.sender, old.room_id, partner)
        await save(self._storage, f"upgrade:{event.replacement_room}", upgrade, _REMEMBERED)
        new = self._client.rooms.get(event.replacement_room)
        return await self.complete(new, event) if new else None

    async def awaits(self, room_id: str, event_id: str = "") -> bool:
        """Whether a tombstone leads here, and no event but this one has followed it."""
        upgrade = await load(self._storage, f"upgrade:{room_id}", _Upgrade)
        return upgrade is not None and upgrade.followed_at in ("", event_id)

    async def complete(self, new: nio.MatrixRoom, event: nio.Event) -> Incoming | None:
        """The bot is in the room that a tombstone named."""
        key = f"upgrade:{new.room_id}"
        chat = group_chat(new.room_id)
        upgrade = await load(self._storage, key, _Upgrade)
        if upgrade is None:
            return None
        upgrade.followed_at = event.event_id
        await save(self._storage, key, upgrade, _REMEMBERED)
        if (await RoomState.fetch(self._client, new.room_id)).predecessor != upgrade.old_room:
            just_joined = isinstance(event, nio.RoomMemberEvent)
            greeting = Arrived(event.event_id, chat, member(new, upgrade.sender))
            return greeting if just_joined else None
        if upgrade.partner:
            await self._direct_rooms.prefer(upgrade.partner, new.room_id)
            return None
        return Moved(upgrade.tombstone, group_chat(upgrade.old_room), chat)
