"""How ids and times appear in what is stored."""

import hashlib

import msgspec

from delvebot import Chat, Player

DAY = 86_400


def digest(who: Player | Chat) -> str:
    """Stands for an id in keys and values. A private chat has the same one as its player."""
    is_group = isinstance(who, Chat) and not who.private
    identity = msgspec.msgpack.encode([who.network, who.id, is_group])
    return hashlib.blake2b(identity, digest_size=12).hexdigest()
