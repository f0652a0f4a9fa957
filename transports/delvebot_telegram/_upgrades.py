"""A group that becomes a supergroup gets a new id, and Telegram "adds" the bot to it anew."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress

from telegram.constants import ChatMemberStatus, ChatType

from delvebot import Arrived, Incoming, Moved
from delvebot_telegram._address import chat_at
from delvebot_telegram._updates import Update

_NOTICE_SECONDS = 0.5
"""How long to wait for the notice that tells an upgrade from a real arrival."""

_ECHO_SECONDS = 10


def moved(old_id: int, new_id: int) -> Moved:
    """One id, whichever way the news came, so that it counts once."""
    return Moved("upgrade", chat_at(old_id), chat_at(new_id))


def may_be_upgrade(update: Update) -> bool:
    """Whether the bot is new in a supergroup."""
    change = update.my_chat_member
    return (
        change is not None
        and change.chat.type == ChatType.SUPERGROUP
        and change.old_chat_member.status == ChatMemberStatus.LEFT
    )


class Upgrades:
    """The last seconds' upgrades: their arrivals are no news, and would earn a second greeting."""

    def __init__(self) -> None:
        self._seen_at: dict[str, float] = {}
        self._news: dict[str, asyncio.Event] = {}
        """For each arrival in hand: whether its chat has been heard from since."""

    def note(self, inputs: Iterable[Incoming | None]) -> None:
        now = time.monotonic()
        arrivals = set()
        self._seen_at = {chat: at for chat, at in self._seen_at.items() if now - at < _ECHO_SECONDS}
        for incoming in filter(None, inputs):
            chat_id = incoming.chat.id
            if isinstance(incoming, Arrived):
                arrivals.add(chat_id)
                self._news.setdefault(chat_id, asyncio.Event())
                continue
            if isinstance(incoming, Moved):
                # Adding the bot as an admin can be what upgrades a group. It has had no greeting.
                if chat_id not in arrivals:
                    self._seen_at[incoming.to.id] = now
                chat_id = incoming.to.id
            if news := self._news.get(chat_id):
                news.set()

    async def explain(self, update: Update, incoming: Incoming) -> bool:
        if not isinstance(incoming, Arrived):
            return False
        chat_id = incoming.chat.id
        news = self._news.get(chat_id)
        if news and may_be_upgrade(update) and chat_id not in self._seen_at:
            with suppress(TimeoutError):
                async with asyncio.timeout(_NOTICE_SECONDS):
                    await news.wait()
        self._news.pop(chat_id, None)
        return chat_id in self._seen_at
