"""The command that sends a link to the web app, and what ends a person's rights there."""

from dataclasses import dataclass

from delvebot._commands.context import REMOVED, CommandContext, Refusal
from delvebot._contracts.incoming import Chat
from delvebot._contracts.results import Player
from delvebot._contracts.site import Site
from delvebot._contracts.text import Text, Typed, lines
from delvebot._contracts.transport import Link
from delvebot._live.sign_ins import SignIns
from delvebot._model import steady_time
from delvebot._model.chats import private_chat
from delvebot._model.posts import Note
from delvebot._model.seconds import HOUR
from delvebot._model.table import Table
from delvebot._model.tickets import SignIn, Ticket, digest_of, new_key
from delvebot._store.database import Database
from delvebot._tables.environment import Environment
from delvebot._tables.names import tidy_name
from delvebot._tables.secrets import how_to_get_it
from delvebot._words.matching import fold
from delvebot._words.wording import _


@dataclass(frozen=True)
class Links:
    """The `SiteCommands`."""

    _environment: Environment
    _database: Database

    async def send_link(self, context: CommandContext, words: str) -> None:
        """Always in private: whoever has a link can use it."""
        site = self._environment.site
        assert site
        make = _onlookers_key if fold(words) == "watch" else self._own_key
        key, text = await make(site, context)
        reader = context.reader
        link = Link(reader.say(_("🌐 Open in the browser")), await site.link(key))
        note = Note(reader.spans(text), links=[link])
        if not context.chat.private:
            advice = how_to_get_it(context.name, site.command, context.can)
            note.fallback = context.chat, reader.spans(advice)
            if context.popups:
                context.toast = reader.say(_("Your link is in our private chat."))
        context.mail.posts[private_chat(context.player)].append(note)

    async def forget(self, player: Player) -> None:
        await SignIns(self._database).forget(player)

    async def leave_group(self, player: Player, group: Chat) -> None:
        await SignIns(self._database).leave_group(player, group)

    async def _own_key(self, site: Site, context: CommandContext) -> tuple[str, Text]:
        sign_ins = SignIns(self._database)
        if not context.chat.private:
            await sign_ins.note_group(context.player, context.chat)
        table = context.session.table if context.session else None
        leads_to = table.id if table and table.is_open else ""
        name = tidy_name(context.user.name)
        key = await sign_ins.add(SignIn(context.player, name, context.chat, leads_to, is_link=True))
        about = _(
            "Play in your browser. This link signs in as you, so keep it to yourself. "
            "It works for an hour, and your browser then stays signed in."
        )
        to_share = _("{watch} gives one to share.", watch=Typed(f"{site.command} watch"))
        return key, lines(about, to_share if leads_to else None)


async def _onlookers_key(site: Site, context: CommandContext) -> tuple[str, Text]:
    """A table that has ended can still be stepped through."""
    session = context.session
    session = session if session and session.table.state else context.at_table()
    table = session.table
    if context.player in table.barred:
        raise Refusal(REMOVED)
    await context.require_may_watch(table)
    key = new_key(table.id)
    chat = context.chat if table.is_in(context.chat) else table.home
    expires = steady_time.now() + site.key_seconds
    table.add_ticket(
        Ticket(digest_of(key), expires, context.player, chat, _linked_group(context, table))
    )
    session.changed = True
    about = _(
        "Watch {game} in your browser. This link shows no secret, so share it.", game=session.title
    )
    hours = site.key_seconds // HOUR
    return key, lines(about, _("It works for {hours} hours, or until you ask again.", hours=hours))


def _linked_group(context: CommandContext, table: Table) -> Chat | None:
    chat = context.chat
    if (board := table.private_board(chat)) and board.watching_from:
        chat = board.watching_from.chat
    is_own = chat.private or table.is_in(chat) or chat.group == table.home.group
    return None if is_own else chat
