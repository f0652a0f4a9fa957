"""Chats, in Telegram's terms and in the core's."""

from telegram import ReplyParameters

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


def topic_id(chat: Chat) -> int | None:
    """Of a forum's topic."""
    return int(chat.topic) if chat.topic.isdecimal() else None


def post_commented_on(chat: Chat) -> ReplyParameters | None:
    """A message gets among a post's comments by replying to it."""
    is_comments = chat.topic.startswith(_COMMENTS)
    return ReplyParameters(int(chat.topic.removeprefix(_COMMENTS))) if is_comments else None
