"""The `Host` that one transport sees."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from delvebot._commands.registry import summaries
from delvebot._contracts.incoming import Chat, Incoming
from delvebot._contracts.storage import Storage
from delvebot._contracts.transport import Answer, Transport
from delvebot._service.inputs import InputHandler
from delvebot._store.plugin_storage import PluginStorage
from delvebot._words.languages import languages
from delvebot._words.wording import Reader


@dataclass
class TransportHost:
    _inputs: InputHandler
    transport: Transport
    inputs: int = 0

    @property
    def storage(self) -> Storage:
        return PluginStorage(self._inputs.service.database, self.transport.network)

    @property
    def folder(self) -> Path:
        return self._inputs.service.environment.config.data_dir / self.transport.network

    @property
    def languages(self) -> Sequence[str]:
        return languages()

    def menu(self, language: str = "en") -> Sequence[tuple[str, str]]:
        commands = summaries(self._inputs.service.environment.plugins)
        return [(name, Reader(language).say(summary)) for name, summary in commands.items()]

    async def allows(self, chat: Chat, user_id: str) -> bool:
        return await self._inputs.allows(chat, user_id)

    async def language(self, chat: Chat) -> str:
        return (await self._inputs.service.chats.look(chat)).group.state.language or "en"

    async def receive(self, incoming: Incoming) -> Answer:
        self.inputs += 1
        return await self._inputs.receive(self.transport, incoming)

    async def settle(self) -> None:
        await self._inputs.service.tasks.settle()
