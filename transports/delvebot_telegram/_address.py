"""Chat ids. A forum topic is a chat of its own, `<group>/<topic>`; General is the group itself."""

from typing import NamedTuple, Self

from delvebot import Chat

NETWORK = "telegram"


class Address(NamedTuple):
    chat_id: int
    topic: int | None = None

    @classmethod
    def of(cls, chat: Chat) -> Self:
        chat_id, _slash, topic = chat.id.partition("/")
        return cls(int(chat_id), int(topic) if topic else None)

    @property
    def chat(self) -> Chat:
        if self.chat_id > 0:  # A user's id. Those of groups are negative.
            return Chat(NETWORK, str(self.chat_id), private=True)
        return Chat(NETWORK, f"{self.chat_id}/{self.topic}" if self.topic else str(self.chat_id))
