"""Rooms, threads and members as the core names them."""

import nio

from delvebot import Chat, User

NETWORK = "matrix"


def group_chat(room_id: str, thread: str = "") -> Chat:
    return Chat(NETWORK, room_id, topic=thread)


def private_chat(user_id: str) -> Chat:
    return Chat(NETWORK, user_id, private=True)


def member(room: nio.MatrixRoom, user_id: str) -> User:
    known = room.users.get(user_id)
    return User(user_id, (known and known.display_name) or localpart(user_id))


def localpart(user_id: str) -> str:
    return user_id.removeprefix("@").partition(":")[0]
