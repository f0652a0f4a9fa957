"""The room behind each private chat. They are listed in the account's `m.direct`."""

import asyncio
import contextlib
import time
from weakref import WeakValueDictionary

import nio

from delvebot import RetryLater, Storage, Undeliverable
from delvebot_matrix._client import Client, expect
from delvebot_matrix._errors import Refused, ServerError
from delvebot_matrix._keyring import Keyring
from delvebot_matrix._posting import Destination
from delvebot_matrix._room_state import RoomState
from delvebot_matrix._stored import Stored, load, save

_INVITE_PAUSE = 3600  # Seconds without a new invite after one was declined or refused.
_OUTAGE = 300  # The same, when the user's homeserver did not answer.
_CLOSED = (
    {"type": "m.room.history_visibility", "content": {"history_visibility": "invited"}},
    {"type": "m.room.guest_access", "content": {"guest_access": "forbidden"}},
)
_ENCRYPTED = {"type": "m.room.encryption", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}


class DirectRooms:
    """Finds or opens the room in which the bot talks to one person."""

    def __init__(self, client: Client, storage: Storage) -> None:
        self._client = client
        self._storage = storage
        self._rewriting = asyncio.Lock()
        self._finding: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def room_for(self, user: str, keyring: Keyring | None) -> Destination:
        """A room that, as of now, only this user and the bot can read."""
        async with self._finding.setdefault(user, asyncio.Lock()):  # Or two rooms could be made.
            found = await self._find(user, keyring)
            if found and not found.encrypted:
                return found
            encrypt = keyring is not None and await keyring.can_read(user)
            if found and not encrypt:
                raise Undeliverable("the user has no device that can read their encrypted room")
            return found or Destination(await self._open(user, encrypt=encrypt), encrypt, [user])

    async def _find(self, user: str, keyring: Keyring | None) -> Destination | None:
        for room_id in reversed((await self._listed()).get(user, [])):
            state = await RoomState.fetch(self._client, room_id)
            usable = not state.replaced and (keyring or not state.encrypted)
            if usable and state.is_only_for(self._client.user_id, user):
                return Destination(room_id, state.encrypted, [user])
            if state.members == {self._client.user_id}:
                await self._abandon(user, room_id)
            await self._relist(user, room_id, keep=False)
        return None

    async def partner_in(self, room: nio.MatrixRoom) -> str | None:
        """Whose direct room this is. With a third person in it, it is a group."""
        others: set[str] = room.users.keys() - {self._client.user_id}
        if len(others) != 1:
            return None
        user = others.pop()
        rooms = (await self._listed()).get(user, [])
        if room.room_id in rooms[:-1]:
            await self.prefer(user, room.room_id)  # Answer in the room that they use.
        return user if room.room_id in rooms else None

    async def was_only_for(self, user: str, room: nio.MatrixRoom) -> bool:
        """Whether a user who has left had this as their direct room."""
        alone = room.users.keys() <= {self._client.user_id, user}
        return alone and room.room_id in (await self._listed()).get(user, [])

    async def prefer(self, user: str, room_id: str) -> None:
        await self._relist(user, room_id, keep=True)

    async def _open(self, user: str, *, encrypt: bool) -> str:
        if await load(self._storage, f"uninvitable:{user}", Stored):
            raise Undeliverable("the last invite has only just failed")
        try:
            response = await self._client.room_create(
                is_direct=True,
                preset=nio.RoomPreset.private_chat,
                invite=[user],
                initial_state=(*_CLOSED, _ENCRYPTED) if encrypt else _CLOSED,
                power_level_override={"invite": 100},
            )
        except (Refused, ServerError) as error:
            # The room is made even when its invite fails, and new rooms are scarce.
            seconds = _INVITE_PAUSE if isinstance(error, Refused) else _OUTAGE
            await save(self._storage, f"uninvitable:{user}", Stored(), seconds)
            raise Undeliverable(f"the invite failed: {error}") from None
        room_id = expect(nio.RoomCreateResponse, response).room_id
        await self.prefer(user, room_id)
        return room_id

    async def _abandon(self, user: str, room_id: str) -> None:
        """Leave an empty room. A user who left may be invited again, but not one who declined."""
        theirs = {"types": ["m.room.member"], "senders": [user]}
        response = await self._client.room_messages(room_id, message_filter=theirs)
        match expect(nio.RoomMessagesResponse, response).chunk:
            case [nio.RoomMemberEvent(membership="leave", server_timestamp=declined)]:
                if (seconds := int(declined / 1000 + _INVITE_PAUSE - time.time())) > 0:
                    await save(self._storage, f"uninvitable:{user}", Stored(), seconds)
        with contextlib.suppress(Refused, RetryLater):
            await self._client.room_leave(room_id)

    async def _listed(self) -> dict[str, list[str]]:
        try:
            return expect(nio.DirectRoomsResponse, await self._client.list_direct_rooms()).rooms
        except Refused as refusal:
            if refusal.code == "M_NOT_FOUND":
                return {}
            raise

    async def _relist(self, user: str, room_id: str, *, keep: bool) -> None:
        async with self._rewriting:
            listed = await self._listed()
            rooms = [other for other in listed.pop(user, []) if other != room_id]
            if keep:
                rooms.append(room_id)
            if rooms:
                listed[user] = rooms
            await self._client.put_account_data("m.direct", listed)
