"""Chats that have refused a message, and so may show an old board.

Telegram does not tell a bot when a group's default permissions let it speak again.
"""

from delvebot import Arrived, Chat, Incoming
from delvebot_telegram._updates import Update

_MOST = 10_000


class MutedChats:
    """The chats where the bot could not speak.

    In memory: what a restart forgets, the next reminder or `board` mends.
    """

    def __init__(self) -> None:
        self._chats: dict[Chat, None] = {}

    def begin(self, chat: Chat) -> None:
        if not chat.private:
            self._chats[chat] = None
        if len(self._chats) > _MOST:
            del self._chats[next(iter(self._chats))]

    def end(self, chat: Chat) -> None:
        self._chats.pop(chat, None)

    def returns(self, update: Update, incoming: Incoming) -> list[Arrived]:
        """Where it is worth trying again: after a tap, a topic's reopening or the bot's return."""
        here = incoming.chat
        post = update.message
        if isinstance(incoming, Arrived):
            chats = [chat for chat in self._chats if chat.topic and chat.group == here]
        elif update.callback_query or (post and post.forum_topic_reopened is not None):
            chats = [here] if here in self._chats else []
        else:
            chats = []
        return [Arrived(f"return{update.update_id}", chat) for chat in chats]
