"""Boards that the bot has posted, so that a number that points at one is a tap."""

import re

import nio

from delvebot import Arrived, Chat, Message, Storage, Tapped
from delvebot_matrix._chats import member
from delvebot_matrix._stored import Stored, load, save
from delvebot_matrix._typed import TypedMessage

_EMOJI_STYLE = "\ufe0f"
NUMBERS = [*(f"{digit}{_EMOJI_STYLE}\u20e3" for digit in range(1, 10)), "🔟"]
_PLACES = {number.replace(_EMOJI_STYLE, ""): place for place, number in enumerate(NUMBERS)}
_REMEMBERED = 7 * 24 * 3600  # Well over a slow game's turn.


class _Board(Stored):
    """A posted board: its chat, and the choice that each number stands for."""

    chat: Chat
    choices: list[str]


class _Newest(Stored):
    """Which event is a chat's newest board."""

    event_id: str


class Boards:
    """Remembers posted boards, to make sense of reactions to them and of their deletion."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    async def remember(self, chat: Chat, room_id: str, event_id: str, message: Message) -> None:
        live = message.awaited is not None
        if live or message.buttons:
            board = _Board(chat, [button.data for row in message.buttons for button in row])
            await save(self._storage, f"board:{room_id} {event_id}", board, _REMEMBERED)
        if live:
            await save(self._storage, _newest_key(chat), _Newest(event_id), _REMEMBERED)

    async def tapped(self, room: nio.MatrixRoom, event: nio.ReactionEvent) -> Tapped | None:
        place = _PLACES.get(event.key.replace(_EMOJI_STYLE, ""))
        if place is None:
            return None
        board = await load(self._storage, f"board:{room.room_id} {event.reacts_to}", _Board)
        if board is None or not any(board.choices[place : place + 1]):
            return None
        if board.chat.private and board.chat.id != event.sender:
            return None
        return Tapped(event.event_id, board.chat, member(room, event.sender), board.choices[place])

    async def answered(
        self, room: nio.MatrixRoom, event: nio.Event, message: TypedMessage
    ) -> Tapped | None:
        """A number in a reply to an older board is that board's, and not the newest one's."""
        number = re.fullmatch(r"\W*(\d{1,3})\W*", message.text)
        if not (number and message.replies_to):
            return None
        board = await load(self._storage, f"board:{room.room_id} {message.replies_to}", _Board)
        if board is None or await self._is_newest(board, message.replies_to):
            return None
        data = dict(enumerate(board.choices, 1)).get(int(number[1]), "")
        return Tapped(event.event_id, board.chat, member(room, event.sender), data)

    async def deleted(self, room: nio.MatrixRoom, event: nio.RedactionEvent) -> Arrived | None:
        board = await load(self._storage, f"board:{room.room_id} {event.redacts}", _Board)
        if board and await self._is_newest(board, event.redacts):
            return Arrived(event.event_id, board.chat)
        return None

    async def _is_newest(self, board: _Board, event_id: str) -> bool:
        return await load(self._storage, _newest_key(board.chat), _Newest) == _Newest(event_id)


def _newest_key(chat: Chat) -> str:
    return f"newest:{chat.id} {chat.topic}"
