"""Boards that the bot has posted, so that a number reaction on one is a tap."""

import asyncio
import contextlib

import nio
from aiohttp import ClientError

from delvebot import Arrived, Chat, Message, RetryLater, Storage, Tapped
from delvebot_matrix._chats import member
from delvebot_matrix._client import Client
from delvebot_matrix._errors import Refused, ServerError, SignedOut
from delvebot_matrix._stored import Stored, load, save

_EMOJI_STYLE = "\ufe0f"
_NUMBERS = [*(f"{digit}{_EMOJI_STYLE}\u20e3" for digit in range(1, 10)), "🔟"]
_PLACES = {number.replace(_EMOJI_STYLE, ""): place for place, number in enumerate(_NUMBERS)}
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
            board = _Board(chat, _choices(message))
            await save(self._storage, f"board:{room_id} {event_id}", board, _REMEMBERED)
        if live:
            await save(self._storage, _newest_key(chat), _Newest(event_id), _REMEMBERED)

    async def tapped(self, room: nio.MatrixRoom, event: nio.ReactionEvent) -> Tapped | None:
        place = _PLACES.get(event.key.replace(_EMOJI_STYLE, ""))
        if place is None:
            return None
        board = await load(self._storage, f"board:{room.room_id} {event.reacts_to}", _Board)
        if board is None or place >= len(board.choices):
            return None
        if board.chat.private and board.chat.id != event.sender:
            return None
        return Tapped(event.event_id, board.chat, member(room, event.sender), board.choices[place])

    async def deleted(self, room: nio.MatrixRoom, event: nio.RedactionEvent) -> Arrived | None:
        board = await load(self._storage, f"board:{room.room_id} {event.redacts}", _Board)
        if board is None:
            return None
        newest = await load(self._storage, _newest_key(board.chat), _Newest)
        return Arrived(event.event_id, board.chat) if newest == _Newest(event.redacts) else None


class NumberReactions:
    """The bot's own reactions, for players to click. They are a nicety, so nothing waits."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._adding: dict[Chat, asyncio.Task[None]] = {}

    def add(self, chat: Chat, room_id: str, event_id: str, message: Message) -> None:
        if not message.buttons:
            return
        if outdated := self._adding.get(chat):
            outdated.cancel()
        self._adding = {other: task for other, task in self._adding.items() if not task.done()}
        numbers = _NUMBERS[: len(_choices(message))]
        self._adding[chat] = asyncio.create_task(self._react(room_id, event_id, numbers))

    async def stop(self) -> None:
        for task in self._adding.values():
            task.cancel()
        await asyncio.gather(*self._adding.values(), return_exceptions=True)

    async def _react(self, room_id: str, event_id: str, numbers: list[str]) -> None:
        failures = (RetryLater, Refused, ServerError, SignedOut, ClientError, TimeoutError)
        with contextlib.suppress(*failures):
            for number in numbers:
                relation = {"rel_type": "m.annotation", "event_id": event_id, "key": number}
                await self._client.room_send(
                    room_id, "m.reaction", {"m.relates_to": relation}, f"{event_id} {number}"
                )


def _choices(message: Message) -> list[str]:
    return [button.data for row in message.buttons for button in row][: len(_NUMBERS)]


def _newest_key(chat: Chat) -> str:
    return f"newest:{chat.id} {chat.topic}"
