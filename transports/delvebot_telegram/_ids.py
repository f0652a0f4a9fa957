"""Ids of messages and updates, which start again from 1 when the token is another bot's."""

from delvebot import MessageGone, Storage

_FIRST_BOT = "first-bot"


class Ids:
    """Tells this bot's ids from an earlier one's. Those of a Redis's first bot have no suffix."""

    def __init__(self) -> None:
        self._suffix = ""

    async def note_bot(self, bot_id: int, storage: Storage) -> None:
        own = str(bot_id).encode()
        first = await storage.get(_FIRST_BOT)
        if first is None:
            await storage.put(_FIRST_BOT, own)
        self._suffix = "" if first in (None, own) else f"@{bot_id}"

    def own(self, telegrams_id: object) -> str:
        return f"{telegrams_id}{self._suffix}"

    def telegrams(self, message_id: str) -> int:
        """An earlier bot's message is gone: its number may be another message's by now."""
        number = message_id.partition("@")[0]
        if self.own(number) != message_id:
            raise MessageGone
        return int(number)
