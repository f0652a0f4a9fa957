"""A plugin's own keys."""

from collections.abc import Callable
from dataclasses import dataclass

from delvebot._store.database import Commit, Database, Outcome


@dataclass(frozen=True)
class PluginStorage:
    """The `Storage` of one plugin or network."""

    _database: Database
    _plugin: str

    async def get(self, key: str) -> bytes | None:
        return (await self._database.read(self._database.keys.plugin(self._plugin, key)))[1]

    async def put(self, key: str, value: bytes | None, *, seconds: int | None = None) -> None:
        await self.update(key, lambda _old: value, seconds=seconds)

    async def update(
        self,
        key: str,
        change: Callable[[bytes | None], bytes | None],
        *,
        seconds: int | None = None,
    ) -> None:
        name = self._database.keys.plugin(self._plugin, key)
        while True:
            revision, old = await self._database.read(name)
            commit = Commit()
            if (new := change(old)) is None:
                commit.expect(name, revision)
                commit.run("DEL", name)
            else:
                commit.write(name, revision, new, seconds)
            if await self._database.commit(commit) is Outcome.STORED:
                return
