"""The `Actions` of one plugin."""

import time
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from typing import Protocol

import msgspec

from delvebot._background.retries import answer_to
from delvebot._contracts.actions import Reply, TablePlan
from delvebot._contracts.incoming import Chat
from delvebot._contracts.plugin import Player
from delvebot._contracts.site import Denied
from delvebot._contracts.text import Text, Typed
from delvebot._delivery.bulk import BulkSender
from delvebot._model import steady_time
from delvebot._model.jobs import PluginJob
from delvebot._model.posts import Note
from delvebot._model.table import GroupState, Origin, Table, private_chat, venue_of
from delvebot._service.transaction import Transaction
from delvebot._store.chats import ChatStore
from delvebot._store.database import Commit, Database, Outcome
from delvebot._store.keys import chat_shard, table_shard
from delvebot._store.schedule import Schedule
from delvebot._store.tables import TableStore
from delvebot._tables import lobby
from delvebot._tables.boards import button
from delvebot._tables.environment import Environment
from delvebot._tables.session import TableSession
from delvebot._tables.settings import SETTINGS
from delvebot._words.options import settle_options
from delvebot._words.wording import Reader, _


class Committer(Protocol):
    """Words, commits and wakes."""

    async def finish(self, transaction: Transaction) -> Outcome: ...


@dataclass(frozen=True)
class PluginActions:
    """Each deed is one commit, which holds what makes a repeat do nothing."""

    _environment: Environment
    _database: Database
    _service: Committer
    _bulk: BulkSender
    _plugin: str
    posts_in_bulk: bool = False
    """Nobody is waiting for what a scheduled job posts, and thousands may run at one moment."""

    async def open_table(self, once: str, plan: TablePlan) -> None:
        """The table's id comes from `once`, so a repeat finds it there."""
        chats = ChatStore(self._database)
        tables = TableStore(self._database)
        table_id = chat_shard(plan.chat) + self._mark(once).hex()[:10]
        while not await tables.load(table_id):
            lookup = await chats.look(plan.chat)
            session = self._new_session(table_id, plan, lookup.group.state)
            if not plan.in_private:
                state = lookup.chat.state
                old = await tables.load(state.table) if state.table else None
                if old and old[0].id == table_id:
                    return
                if old and old[0].is_open and old[0].is_in(plan.chat):
                    raise Denied(
                        _("This chat has a table already. End it with {stop}.", stop=Typed("stop"))
                    )
                state.previous = state.table if old and old[0].state else state.previous
                state.table = table_id
            await self._note_seats(session, plan)
            if plan.refereed:
                session.begin(first_time=not await chats.has_played(session.table.home, plan.game))
            transaction = Transaction(table_shard(table_id), session)
            lookup.write(transaction.commit)
            await self._service.finish(transaction)

    async def post(self, once: str, chat: Chat, reply: "Text | Reply") -> None:
        reply = reply if isinstance(reply, Reply) else Reply(reply)
        group = (await ChatStore(self._database).look(chat)).group.state
        reader = Reader(group.language or "en", self._environment.can(chat.network).prefix)
        buttons = [button(reader, choice, None) for choice in reply.choices]
        note = Note(reader.spans(reply.text), shortcuts=buttons)
        commit = Commit()
        commit.once(self._database.keys.posted(chat), self._mark(once))
        if self.posts_in_bulk:
            await self._bulk.post(commit, chat, note)
            return
        await self._bulk.hurry(chat)  # A plugin's posts keep their order.
        transaction = Transaction(chat_shard(chat), None, commit=commit)
        transaction.mail.posts[chat].append(note)
        await self._service.finish(transaction)

    async def schedule(self, name: str, at: float | None) -> None:
        due = None if at is None else steady_time.now() + at - time.time()
        await Schedule(self._database).set(PluginJob(self._plugin, name), due)

    async def is_admin(self, chat: Chat, user_id: str) -> bool:
        if chat.private:
            return chat.id == user_id
        transport = self._environment.transports[chat.network]
        return await answer_to(partial(transport.is_admin, chat, user_id))

    def _mark(self, once: str) -> bytes:
        return blake2b(f"{self._plugin}:{once}".encode(errors="replace"), digest_size=8).digest()

    def _new_session(self, table_id: str, plan: TablePlan, group: GroupState) -> TableSession:
        game = self._environment.plugins.games.get(plan.game)
        if game is None:
            raise Denied(_("The game {game} is not installed here.", game=plan.game))
        fewest = game.seats[0] if plan.refereed else 1
        if not fewest <= len(plan.players) <= game.seats[-1] or plan.in_private > plan.refereed:
            raise ValueError("the plan's players do not fit its game, or it must be refereed")
        players = [Player(plan.chat.network, user.id) for user in plan.players]
        places = [private_chat(player) if plan.in_private else plan.chat for player in players]
        venues = [venue_of(plan.chat, group)]
        if plan.in_private:
            venues = [venue_of(place, GroupState(language=group.language)) for place in places]
        chosen = settle_options(SETTINGS, plan.settings)
        content = b"" if plan.content is None else msgspec.json.encode(plan.content)
        table = Table(
            id=table_id,
            game=game.id,
            host=None if plan.refereed else players[0],
            venues=venues,
            options=settle_options(game.options, plan.options),
            settings=group.settings | {key: chosen[key] for key in plan.settings},
            origin=Origin(self._plugin, plan.tag, content, plan.onward, plan.refereed),
        )
        session = TableSession(self._environment, table, revision=0)
        if plan.intro:
            session.remark(plan.intro)
        for player, user, place in zip(players, plan.players, places, strict=True):
            lobby.seat_person(session, player, user.name, place)
        return session

    async def _note_seats(self, session: TableSession, plan: TablePlan) -> None:
        chats = ChatStore(self._database)
        most = self._environment.config.tables_a_user
        for player in session.table.people:
            if not plan.refereed and len(await chats.noted_tables(private_chat(player))) >= most:
                raise Denied(_("You can sit at {most} tables at once. Leave one first.", most=most))
            await chats.note_table(private_chat(player), session.table.id)
        if plan.chat.topic and not plan.in_private:
            await chats.note_table(plan.chat, session.table.id)
