"""Groups that `link` has joined. A group belongs while it and the community name each other."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from delvebot._contracts.incoming import Chat
from delvebot._model.chats import Community, GroupState, LinkedChat, Venue, venue_of
from delvebot._model.formats import pack, unpack
from delvebot._model.table import Table
from delvebot._setup.config import Config
from delvebot._store.chats import CHAT_LIFE, ChatStore
from delvebot._store.database import Commit, Database, Outcome


@dataclass(frozen=True)
class CommunityStore:
    """Reads and changes communities."""

    database: Database
    config: Config

    async def linked_to(self, lasting: Chat, group: GroupState) -> list[Venue]:
        """The community's other groups, where they are now, if the operator still serves them."""
        if not group.community:
            return []
        community = await self.read(group.community)
        if not community.has(lasting):
            return []
        others = [chat for chat in community.chats if chat.lasting != lasting]
        found = await asyncio.gather(*(self._venue(chat, group.community) for chat in others))
        return [venue for venue in found if venue]

    async def around(self, chat: Chat) -> list[Venue]:
        """The whole community of a chat that may have been upgraded since, that chat first."""
        own, group = await ChatStore(self.database).current(chat)
        venue = venue_of(own, group)
        return [venue, *await self.linked_to(venue.lasting, group)]

    async def open_tables(self, chat: Chat) -> list[Table]:
        """Those whose home is in this chat's community, and those that its group shows."""
        venues = await self.around(chat)
        homes = {venue.lasting for venue in venues}
        chats = ChatStore(self.database)
        tables = {
            table.id: table
            for venue in venues
            for table in await chats.tables_of(venue.chat.group)
            if table.opened_in.lasting in homes or chat.group in (c.group for c in table.chats)
        }
        return list(tables.values())

    async def read(self, community_id: str) -> Community:
        _revision, data = await self.database.read(self.database.keys.community(community_id))
        return unpack(data, Community) if data else Community()

    async def edit(self, community_id: str, change: Callable[[Community], None]) -> None:
        """`change` runs again if somebody else got in first."""
        key = self.database.keys.community(community_id)
        while True:
            revision, data = await self.database.read(key)
            community = unpack(data, Community) if data else Community()
            change(community)
            commit = Commit()
            commit.write(key, revision, pack(community), CHAT_LIFE)
            if await self.database.commit(commit) is Outcome.STORED:
                return

    async def keep(self, venues: list[Venue]) -> None:
        """A link lasts for as long as any of its groups plays."""
        keys = self.database.keys
        group = (await ChatStore(self.database).look(venues[0].chat)).group.state
        names = {keys.group(chat) for venue in venues for chat in (venue.chat, venue.lasting)}
        names.add(keys.community(group.community))
        await asyncio.gather(*(self.database.call("EXPIRE", name, CHAT_LIFE) for name in names))

    async def note_code(self, digest: str, community_id: str, seconds: int) -> None:
        """Only a signpost. The community itself knows which of its codes are unused."""
        key = self.database.keys.link(digest)
        await self.database.call("SET", key, community_id, "EX", seconds)

    async def named_by_code(self, digest: str) -> str:
        found = await self.database.call("GET", self.database.keys.link(digest))
        return found.decode() if found else ""

    async def _venue(self, linked: LinkedChat, community_id: str) -> Venue | None:
        chat, group = await ChatStore(self.database).current(linked.place)
        is_served = self.config.lists([chat.id, *group.former_ids], linked.admin)
        return venue_of(chat, group) if is_served and group.community == community_id else None
