"""A room's events as the core's inputs."""

import time

import nio

from delvebot import Arrived, Chat, Incoming, Left, RetryLater, Said
from delvebot_matrix._boards import Boards
from delvebot_matrix._chats import group_chat, localpart, member, private_chat
from delvebot_matrix._client import Client
from delvebot_matrix._direct_rooms import DirectRooms
from delvebot_matrix._errors import Refused, ServerError
from delvebot_matrix._room_state import may_send
from delvebot_matrix._timeline import is_arrival, is_message
from delvebot_matrix._typed import TypedMessage, field
from delvebot_matrix._upgrades import Upgrades


class Inbound:
    """Turns a room's events into inputs."""

    def __init__(
        self, client: Client, direct_rooms: DirectRooms, boards: Boards, upgrades: Upgrades
    ) -> None:
        self._client = client
        self._direct_rooms = direct_rooms
        self._boards = boards
        self._upgrades = upgrades

    async def translate(
        self, room: nio.MatrixRoom, event: nio.Event, synced_at: float, inviter: str | None = None
    ) -> Incoming | None:
        """None for all that is no input: notices, edits, and the bot's own words among them."""
        match event:
            case nio.RoomMemberEvent() if is_arrival(event, room.own_user_id):
                return await self._arrived(room, event, inviter)
            case nio.RoomMemberEvent(membership="join", prev_membership="invite"):
                return await self._accepted(room, event)
            case nio.RoomMemberEvent(membership="leave" | "ban", prev_membership="join"):
                return await self._left(room, event)
            case nio.PowerLevelsEvent() if _unmutes(room, event):
                return Arrived(event.event_id, await self.chat(room))
            case nio.RedactionEvent():
                return await self._boards.deleted(room, event)
            case nio.ReactionEvent() if event.sender != room.own_user_id:
                return await self._boards.tapped(room, event)
            case _ if is_message(event) and event.sender != room.own_user_id:
                return await self._said(room, event, synced_at)
        return None

    async def _arrived(
        self, room: nio.MatrixRoom, event: nio.Event, inviter: str | None
    ) -> Incoming | None:
        if await self._upgrades.explains(room, event):
            return None
        was_invited = field(event.source, str, "unsigned", "prev_content", "membership") == "invite"
        if not (inviter or was_invited):
            return None  # The bot has opened this room itself.
        inviter = inviter or field(event.source, str, "unsigned", "prev_sender")
        user = member(room, inviter) if inviter else None
        return Arrived(event.event_id, await self.chat(room), user)

    async def _accepted(self, room: nio.MatrixRoom, event: nio.RoomMemberEvent) -> Arrived | None:
        """Someone who enters their direct room is shown their table there."""
        if await self._direct_rooms.partner_in(room) != event.state_key:
            return None
        return Arrived(event.event_id, private_chat(event.state_key), member(room, event.state_key))

    async def _left(self, room: nio.MatrixRoom, event: nio.RoomMemberEvent) -> Left | None:
        user = event.state_key
        if user == room.own_user_id or await self._direct_rooms.was_only_for(user, room):
            return None
        if await self._upgrades.has_replaced(room):
            return None  # They have gone on to the new room, where the table follows.
        return Left(event.event_id, group_chat(room.room_id), user, removed=event.sender != user)

    async def _said(
        self, room: nio.MatrixRoom, event: nio.Event, synced_at: float
    ) -> Incoming | None:
        message = TypedMessage(event.source.get("content"))
        if not message.is_input:
            return None
        chat = await self.chat(room, message.thread)
        if chat.private and chat.id != event.sender:
            return None  # From a third person, who has left since.
        if tap := await self._boards.answered(room, event, message):
            return tap
        bot = room.own_user_id
        command = message.as_command_for(bot, [member(room, bot).name, localpart(bot)])
        author = await self._author(room, message.replies_to)
        age_at_sync = max(field(event.source, int, "unsigned", "age"), 0) / 1000
        return Said(
            event.event_id,
            chat,
            member(room, event.sender),
            message.text if command is None else command,
            addressed=command is not None or author == bot,
            age=age_at_sync + time.monotonic() - synced_at,
            mentions=tuple(user for user in message.mentioned(author) if user != bot),
            replies_to="" if author == bot else author,
        )

    async def chat(self, room: nio.MatrixRoom, thread: str = "") -> Chat:
        if partner := await self._direct_rooms.partner_in(room):
            return private_chat(partner)
        return group_chat(room.room_id, thread)

    async def _author(self, room: nio.MatrixRoom, event_id: str) -> str:
        """Anyone can make up an id, so a failure must stop nothing."""
        if not event_id.startswith("$"):
            return ""
        try:
            found = await self._client.room_get_event(room.room_id, event_id)
        except (Refused, RetryLater, ServerError):
            return ""
        is_found = isinstance(found, nio.RoomGetEventResponse)
        return field(found.event.source, str, "sender") if is_found else ""


def _unmutes(room: nio.MatrixRoom, event: nio.Event) -> bool:
    before = event.source.get("unsigned", {}).get("prev_content")
    after = event.source["content"]
    bot = room.own_user_id
    kind = "m.room.encrypted" if room.encrypted else "m.room.message"
    if event.source.get("state_key") != "" or not before:
        return False
    return may_send(after, bot, kind) and not may_send(before, bot, kind)
