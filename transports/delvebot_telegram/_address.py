"""Chats, in Telegram's terms and in the core's."""

from delvebot import Chat

NETWORK = "telegram"


def chat_at(chat_id: int, topic: int | None = None) -> Chat:
    """A forum's General has no topic: it is the group itself."""
    if chat_id > 0:  # A user's id. Those of groups are negative.
        return Chat(NETWORK, str(chat_id), private=True)
    return Chat(NETWORK, str(chat_id), topic=str(topic or ""))
