"""Group chats' ids: a room's id, and for a thread its first event's id as well."""

from delvebot import Chat

NETWORK = "matrix"


def group_chat(room_id: str, thread: str = "") -> Chat:
    return Chat(NETWORK, f"{room_id} {thread}" if thread else room_id)


def room_and_thread(chat: Chat) -> tuple[str, str]:
    room_id, _space, thread = chat.id.partition(" ")
    return room_id, thread
