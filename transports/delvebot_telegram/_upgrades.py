"""A group that becomes a supergroup gets a new id, and Telegram "adds" the bot to it anew."""

import time
from collections.abc import Iterable, Sequence

from telegram import Update
from telegram.constants import ChatMemberStatus, ChatType

from delvebot import Arrived, Chat, Incoming, Moved
from delvebot_telegram._address import chat_at

NOTICE_SECONDS = 0.5
"""How long to wait for the notice that tells an upgrade from a real arrival."""

_ECHO_SECONDS = 10


def moved(old_id: int, new_id: int) -> Moved:
    """One id, whichever way the news came, so that it counts once."""
    return Moved("upgrade", chat_at(old_id), chat_at(new_id))


def awaits_notice(updates: Sequence[Update]) -> bool:
    """Whether the bot is new in a supergroup, and no message there says why yet."""
    explained = {update.message.chat.id for update in updates if update.message}
    return any(
        change.chat.type == ChatType.SUPERGROUP
        and change.old_chat_member.status == ChatMemberStatus.LEFT
        and change.chat.id not in explained
        for update in updates
        if (change := update.my_chat_member)
    )


class Upgrades:
    """The last seconds' upgrades: their arrivals are no news, and would earn a second greeting."""

    def __init__(self) -> None:
        self._seen_at: dict[Chat, float] = {}

    def note(self, inputs: Iterable[Incoming | None]) -> None:
        now, arrivals = time.monotonic(), set()
        self._seen_at = {chat: at for chat, at in self._seen_at.items() if now - at < _ECHO_SECONDS}
        for incoming in inputs:
            if isinstance(incoming, Arrived):
                arrivals.add(incoming.chat)
            # Adding the bot as an admin can be what upgrades a group. It has had no greeting yet.
            elif isinstance(incoming, Moved) and incoming.chat not in arrivals:
                self._seen_at[incoming.to] = now

    def explain(self, incoming: Incoming | None) -> bool:
        return isinstance(incoming, Arrived) and incoming.chat in self._seen_at
