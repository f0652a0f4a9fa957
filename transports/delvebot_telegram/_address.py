"""Chats, in Telegram's terms and in the core's."""

from typing import Any

from delvebot import Chat

NETWORK = "telegram"
_COMMENTS = "c"


def chat_at(chat_id: int, topic: int | None = None) -> Chat:
    """A forum's General has no topic: it is the group itself."""
    if chat_id > 0:  # A user's id. Those of groups are negative.
        return Chat(NETWORK, str(chat_id), private=True)
    return Chat(NETWORK, str(chat_id), topic=str(topic or ""))


def comments_at(chat_id: int, post_id: int) -> Chat:
    """The comments under a channel's post, which its discussion group keeps as a thread."""
    return Chat(NETWORK, str(chat_id), topic=f"{_COMMENTS}{post_id}")


def is_forum_topic(chat: Chat) -> bool:
    return chat.topic.isdecimal()


def placing(chat: Chat) -> dict[str, Any]:
    """The parameters that put a new message into this chat's topic or comments."""
    if chat.topic.startswith(_COMMENTS):
        return {"reply_parameters": {"message_id": int(chat.topic.removeprefix(_COMMENTS))}}
    return {"message_thread_id": int(chat.topic)} if chat.topic else {}
