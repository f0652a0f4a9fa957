"""The core as a transport sees it, in memory."""

from collections.abc import Sequence
from pathlib import Path

from delvebot._background.servers import Servers
from delvebot._contracts.incoming import Chat, Incoming, Said
from delvebot._contracts.transport import Answer
from delvebot.testing.plugins import MemoryStorage


class MemoryHost:
    """A `Host` that notes its inputs, in place of the core."""

    languages = ("en",)

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.storage = MemoryStorage()
        self.http = Servers()
        self.answer = Answer()
        self.taken: list[Incoming] = []
        self.refused: list[Said] = []
        self.fail_once_on = ""

    def menu(self, language: str = "en") -> Sequence[tuple[str, str]]:
        return [("help", "Show the commands")]

    async def allows(self, chat: Chat, user_id: str) -> bool:
        return True

    async def language(self, chat: Chat) -> str:
        return "en"

    async def receive(self, incoming: Incoming) -> Answer:
        if self.fail_once_on and isinstance(incoming, Said) and self.fail_once_on in incoming.text:
            self.fail_once_on = ""
            self.refused.append(incoming)
            raise ConnectionError("The suite pretends that Redis is down.")
        self.taken.append(incoming)
        return self.answer

    async def settle(self) -> None:
        """Nothing is ever waiting to be sent."""
