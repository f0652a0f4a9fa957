"""What the bot remembers of room upgrades until it has followed them."""

from dataclasses import dataclass

from delvebot import Storage
from delvebot_matrix._stored import Stored, load, save

_REMEMBERED = 30 * 24 * 3600  # How long an invite to a closed successor may take.
_MOST_ROOMS = 50


class Upgrade(Stored):
    """An announced upgrade, stored under the id of the new room."""

    tombstone: str
    sender: str
    old_room: str
    partner: str | None
    """Whose direct room the old one was."""
    followed_at: str = ""
    """The event that completed the upgrade. A later arrival is an ordinary one."""


class _Rooms(Stored):
    """Something about each of a few rooms, by their ids, the newest last."""

    rooms: dict[str, str]


@dataclass(frozen=True)
class UpgradeNotes:
    """Tombstones, who could have sent them, and which rooms claim a predecessor."""

    _storage: Storage

    async def upgrade_to(self, room_id: str) -> Upgrade | None:
        return await load(self._storage, f"upgrade:{room_id}", Upgrade)

    async def note_upgrade(self, room_id: str, upgrade: Upgrade) -> None:
        await save(self._storage, f"upgrade:{room_id}", upgrade, _REMEMBERED)

    async def upgrades_of(self, admin: str) -> dict[str, str]:
        """Each new room with its old one, where this user could have sent the tombstone."""
        return await self._rooms(f"upgrader:{admin}")

    async def note_admin(self, admin: str, room_id: str, old_room: str) -> None:
        await self._add(f"upgrader:{admin}", room_id, old_room)

    async def successors_of(self, room_id: str) -> dict[str, str]:
        """Each room that names this one as its predecessor, with its creator."""
        return await self._rooms(f"successors:{room_id}")

    async def note_successor(self, room_id: str, successor: str, creator: str) -> None:
        await self._add(f"successors:{room_id}", successor, creator)

    async def _rooms(self, key: str) -> dict[str, str]:
        stored = await load(self._storage, key, _Rooms)
        return stored.rooms if stored else {}

    async def _add(self, key: str, room_id: str, value: str) -> None:
        rooms = await self._rooms(key) | {room_id: value}
        newest = dict(list(rooms.items())[-_MOST_ROOMS:])
        await save(self._storage, key, _Rooms(newest), _REMEMBERED)
