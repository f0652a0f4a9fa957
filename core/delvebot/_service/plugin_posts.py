"""The messages that a plugin sends."""

from delvebot._background import reach
from delvebot._contracts.actions import Reply
from delvebot._contracts.incoming import Chat
from delvebot._contracts.results import Player
from delvebot._contracts.text import Text
from delvebot._model.chats import GroupState, private_chat, venue_of
from delvebot._model.posts import Note
from delvebot._service.plugin_deeds import PluginDeeds
from delvebot._service.transaction import Transaction
from delvebot._store.cards import CardStore
from delvebot._store.chats import ChatStore
from delvebot._store.communities import CommunityStore
from delvebot._store.database import Commit
from delvebot._store.keys import chat_shard
from delvebot._store.outbox import Queue
from delvebot._tables.plugin_notes import card_name, note_of
from delvebot._words.wording import Reader


class PluginPosts(PluginDeeds):
    """The part of `Actions` that is about messages."""

    async def post(
        self, once: str, chat: Chat, reply: "Text | Reply", *, urgent: bool = False
    ) -> None:
        chat, group = await ChatStore(self._database).current(chat)
        commit = Commit()
        commit.once(self._database.keys.posted(chat), self._mark(once))
        place = await self._place_in(chat, group)
        in_bulk = self.posts_in_bulk and not urgent
        await self._post(commit, place, reply, group.language or "en", in_bulk=in_bulk)

    async def tell(self, once: str, player: Player, reply: "Text | Reply", *, group: Chat) -> None:
        chat = private_chat(player)
        chats = ChatStore(self._database)
        _group, state = await chats.current(group)
        language = await chats.chosen_language(chat) or state.language or "en"
        commit = Commit()
        commit.once(self._database.keys.posted(chat), self._mark(once))
        await self._post(commit, chat, reply, language, in_bulk=False)

    async def revise(self, chat: Chat, reply: Reply) -> None:
        if not reply.card:
            raise ValueError("`revise` needs a Reply with a `card`.")
        chat, group = await ChatStore(self._database).current(chat)
        found = await CardStore(self._database).find(chat, card_name(self._plugin, reply.card))
        if found is None:
            return
        queue, posted_in = found
        # What `tell` has posted is in a group's language, and not in the private chat's.
        note = self._note(reply, chat, posted_in if chat.private else group.language or "en")
        note.kind = "revision"
        note.picture = None
        await self._enqueue(Commit(), queue, note, in_bulk=self.posts_in_bulk)

    async def can_tell(self, player: Player) -> bool:
        transport = self._environment.transports.get(player.network)
        return transport is not None and await reach.can_tell(transport, player.id)

    def _note(self, reply: "Text | Reply", chat: Chat, language: str) -> Note:
        reader = Reader(language, self._environment.can(chat.network).prefix)
        return note_of(reply if isinstance(reply, Reply) else Reply(reply), reader, self._plugin)

    async def _place_in(self, chat: Chat, group: GroupState) -> Chat:
        """The topic where a linked group said `link`, unless the plugin has named one."""
        if chat.topic or not group.community:
            return chat
        communities = CommunityStore(self._database, self._environment.config)
        linked = (await communities.read(group.community)).chats
        lasting = venue_of(chat, group).lasting
        places = (each.place for each in linked if each.lasting == lasting)
        return next((place for place in places if place.group == chat), chat)

    async def _post(
        self, commit: Commit, chat: Chat, reply: "Text | Reply", language: str, *, in_bulk: bool
    ) -> None:
        note = self._note(reply, chat, language)
        queue = Queue(chat_shard(chat), chat)
        if note.card and self._environment.can(chat.network).edits:
            CardStore(self._database).note(commit, note.card, queue, language)
        await self._enqueue(commit, queue, note, in_bulk=in_bulk)

    async def _enqueue(self, commit: Commit, queue: Queue, note: Note, *, in_bulk: bool) -> None:
        if in_bulk and queue.shard == chat_shard(queue.chat):  # Bulk posts lead to no other.
            await self._bulk.post(commit, queue.chat, note)
            return
        await self._bulk.hurry(queue.chat)  # A plugin's posts keep their order.
        transaction = Transaction(queue.shard, None, commit=commit)
        transaction.mail.posts[queue.chat].append(note)
        await self._service.finish(transaction)
