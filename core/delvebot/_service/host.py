"""The `Host` that one transport sees."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from delvebot._commands.registry import summaries
from delvebot._contracts.incoming import Chat, Incoming
from delvebot._contracts.storage import Storage
from delvebot._contracts.transport import Answer, Transport
from delvebot._service.inputs import Desk
from delvebot._store.plugin_storage import PluginStorage
from delvebot._words.languages import languages
from delvebot._words.wording import Reader


@dataclass
class TransportHost:
    _desk: Desk
    transport: Transport
    inputs: int = 0

    @property
    def storage(self) -> Storage:
        return PluginStorage(self._desk.clerk.database, self.transport.network)

    @property
    def folder(self) -> Path:
        return self._desk.clerk.house.config.data_dir / self.transport.network

    @property
    def languages(self) -> Sequence[str]:
        return languages()

    def menu(self, language: str = "en") -> Sequence[tuple[str, str]]:
        commands = summaries(self._desk.clerk.house.plugins)
        return [(name, Reader(language).say(summary)) for name, summary in commands.items()]

    async def allows(self, chat: Chat, user_id: str) -> bool:
        return await self._desk.allows(chat, user_id)

    async def language(self, chat: Chat) -> str:
        return (await self._desk.clerk.chats.look(chat)).group.state.language or "en"

    async def receive(self, incoming: Incoming) -> Answer:
        self.inputs += 1
        return await self._desk.receive(self.transport, incoming)

    async def settle(self) -> None:
        await self._desk.clerk.tasks.settle()
