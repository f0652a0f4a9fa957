"""Chats and deep links, in Telegram's terms and in the core's."""

import re

from telegram.constants import MessageLimit

from delvebot import Chat

NETWORK = "telegram"

# A deep link's payload has no room for spaces.
_SPACE = "__"
_PAYLOAD = re.compile(rf"[\w-]{{0,{MessageLimit.DEEP_LINK_LENGTH.value}}}", re.ASCII)


def chat_at(chat_id: int, topic: int | None = None) -> Chat:
    """A forum's General has no topic: it is the group itself."""
    if chat_id > 0:  # A user's id. Those of groups are negative.
        return Chat(NETWORK, str(chat_id), private=True)
    return Chat(NETWORK, str(chat_id), topic=str(topic or ""))


def deep_link(bot_name: str, words: str) -> str:
    """Empty if the words would not arrive as they are."""
    payload = words.replace(" ", _SPACE)
    if not _PAYLOAD.fullmatch(payload) or payload.replace(_SPACE, " ") != words:
        return ""
    return f"https://t.me/{bot_name}" + (f"?start={payload}" if words else "")


def from_deep_link(text: str) -> str:
    return text.replace(_SPACE, " ") if text.startswith("/start ") else text
