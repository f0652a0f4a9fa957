"""A room's events as the core's inputs."""

import time

import msgspec
import nio

from delvebot import Arrived, Chat, Incoming, RetryLater, Said, User
from delvebot_matrix._chats import NETWORK, group_chat
from delvebot_matrix._client import Client
from delvebot_matrix._direct_rooms import DirectRooms
from delvebot_matrix._errors import Refused, ServerError
from delvebot_matrix._timeline import is_arrival
from delvebot_matrix._typed import TypedMessage


class Inbound:
    def __init__(self, client: Client, direct_rooms: DirectRooms) -> None:
        self._client = client
        self._direct_rooms = direct_rooms

    async def translate(
        self, room: nio.MatrixRoom, event: nio.Event, synced_at: float
    ) -> Incoming | None:
        """None for all that is no input: notices, edits, and the bot's own words among them."""
        if is_arrival(event, room.own_user_id):
            return await self._arrived(room, event)
        if isinstance(event, nio.RoomMessageText) and event.sender != room.own_user_id:
            return await self._said(room, event, synced_at)
        return None

    async def _arrived(self, room: nio.MatrixRoom, event: nio.Event) -> Arrived | None:
        unsigned = event.source.get("unsigned", {})
        if unsigned.get("prev_content", {}).get("membership") != "invite":
            return None  # The bot has opened this room itself.
        inviter = unsigned.get("prev_sender")
        user = _user(room, inviter) if inviter else None
        return Arrived(event.event_id, await self._chat(room), user)

    async def _said(self, room: nio.MatrixRoom, event: nio.Event, synced_at: float) -> Said | None:
        try:
            message = msgspec.convert(event.source["content"], TypedMessage)
        except msgspec.ValidationError:
            return None
        if message.is_edit:
            return None
        chat = await self._chat(room, message.thread)
        if chat.private and chat.id != event.sender:
            return None  # From a third person, who has left since.
        bot = room.own_user_id
        rest = message.after_mention(bot, [_user(room, bot).name, _localpart(bot)])
        addressed = rest is not None or await self._is_from_bot(room, message.replies_to)
        age_at_sync = max(event.source.get("unsigned", {}).get("age", 0), 0) / 1000
        return Said(
            event.event_id,
            chat,
            _user(room, event.sender),
            message.text if rest is None else rest,
            addressed=addressed,
            age=age_at_sync + time.monotonic() - synced_at,
        )

    async def _chat(self, room: nio.MatrixRoom, thread: str = "") -> Chat:
        if partner := await self._direct_rooms.partner_in(room):
            return Chat(NETWORK, partner, private=True)
        return group_chat(room.room_id, thread)

    async def _is_from_bot(self, room: nio.MatrixRoom, event_id: str) -> bool:
        if not event_id.startswith("$"):
            return False
        try:
            found = await self._client.room_get_event(room.room_id, event_id)
        except (
            Refused,
            RetryLater,
            ServerError,
        ):  # Anyone can make up an id: it must stop nothing.
            return False
        return isinstance(found, nio.RoomGetEventResponse) and (
            found.event.source.get("sender") == room.own_user_id
        )


def _user(room: nio.MatrixRoom, user_id: str) -> User:
    member = room.users.get(user_id)
    return User(user_id, (member and member.display_name) or _localpart(user_id))


def _localpart(user_id: str) -> str:
    return user_id.removeprefix("@").partition(":")[0]
