"""`tables`, `watch`, and the offer of another table to someone whose chat's board is taken."""

import re
from dataclasses import replace

from delvebot._commands.context import CommandContext, Refusal
from delvebot._commands.games import play_buttons
from delvebot._contracts.game import Choice
from delvebot._contracts.text import Text, Typed, bold, join, lines, paragraphs
from delvebot._model.buttons import fits_a_button
from delvebot._model.chats import Venue, private_chat
from delvebot._model.table import TAG, Table
from delvebot._tables import notices, seating, viewing
from delvebot._tables.names import seat_name, table_name
from delvebot._tables.session import TableSession
from delvebot._words.matching import fold
from delvebot._words.wording import _, ngettext

HELLO = "hello"
"""The word of a link that only opens the private chat."""

_MOST_LISTED = 8
_MOST_OFFERED = 3
_MOST_ONLOOKERS = 20
_MOST_AT_A_CONTEST = 40

_NOT_OPEN = _("That table is not open. See those that are with {tables}.", tables=Typed("tables"))


async def tables(context: CommandContext, _words: str) -> None:
    sessions = await (own_tables if context.chat.private else community_tables)(context)
    if not sessions:
        raise Refusal(_("No table is open."), play_buttons(context))
    sessions.sort(key=lambda s: (not _waits_for_sender(context, s), s.table.phase != "lobby"))
    shown = sessions[:_MOST_LISTED]
    hidden = len(sessions) - len(shown)
    entries = (
        lines(notices.summary(s), status(s, waits=_waits_for_sender(context, s))) for s in shown
    )
    more = ngettext("And {n} more table.", "And {n} more tables.", hidden) if hidden else None
    choices = [choice for session in shown for choice in _ways_in(context, session)]
    context.reply(paragraphs(*entries, more), choices)


async def watch(context: CommandContext, words: str) -> None:
    if not (is_tag(words) if context.chat.private else words):
        await tables(context, "")
        return
    if context.chat.private and not (context.session and context.session.table.is_open):
        raise Refusal(_NOT_OPEN)
    session = tagged_table(context, words)
    table = session.table
    if context.is_from_window:
        context.led_to = table.id
        return
    if table.is_in(context.chat):
        viewing.request_board(session, context.chat, fresh=True)
        return
    if not (context.player in table.members or table.is_watched_in(context.chat)):
        await context.require_may_watch(table)
        onlookers = {board.player for board in table.private_boards if board.watching_from}
        most = _MOST_AT_A_CONTEST if table.is_refereed else _MOST_ONLOOKERS
        if len(onlookers - {context.player}) >= most:
            raise Refusal(_("A table has {most} onlookers at most.", most=most))
        await context.chats.note_table(private_chat(context.player), table.id)
        group = await _watching_from(context, table)
        await context.chats.note_group(group.chat, table.id)
        viewing.watch(session, context.player, group)
    show_own_board(context, session)


async def _watching_from(context: CommandContext, table: Table) -> Venue:
    """In private, the community's group on their network. Its language is that of their board."""
    if not context.chat.private:
        return context.venue
    groups = await context.communities.around(table.home)
    return next((each for each in groups if each.chat.network == context.chat.network), groups[0])


def is_tag(words: str) -> bool:
    return bool(re.fullmatch(TAG, fold(words)))


def tagged_table(context: CommandContext, tag: str) -> TableSession:
    """The router has found it, if it is open in this community."""
    session = context.session
    if session and session.table.is_open and session.table.tag == fold(tag):
        return session
    if context.chat.private:
        raise Refusal(_("You are not at that table. To join it, say that in its group."))
    raise Refusal(_NOT_OPEN)


async def lead_back(context: CommandContext, table: Table) -> None:
    """To a table that the sender sits at, which need not be the input's own."""

    async def show(session: TableSession) -> None:
        if session.table.is_in(context.chat):
            viewing.request_board(session, context.chat, fresh=True)
        else:
            show_own_board(context, session)

    if context.is_from_window:
        context.led_to = table.id
    elif context.session and context.session.table.id == table.id:
        await show(context.session)
    else:
        await context.change_table(table.id, show)


def show_own_board(context: CommandContext, session: TableSession) -> None:
    viewing.open_private_board(session, context.player)
    viewing.request_board(session, private_chat(context.player), fresh=True)
    lead_to_private(context, session.table)


def lead_to_private(context: CommandContext, table: Table) -> None:
    """A tap opens the private chat, also for someone who has never written there."""
    context.led_to = table.id
    if context.chat.private or context.is_from_window:
        return
    where = _("Table {name} is in our private chat.", name=table_name(table))
    if context.can.popup and not context.popups:
        way = replace(notices.way_to_own_board(table), move=f"watch {table.tag}")
        context.reply(context.addressed(where), [way])
    else:
        point_to_private(context, where, table.tag)


def point_to_private(context: CommandContext, why: Text, start: str) -> None:
    text = join(" ", [why, context.can.private_advice])
    if context.popups:
        context.send_to_private(text, start)
    else:
        context.refuse(text)


async def other_tables(context: CommandContext, why: Text, own: str) -> Refusal:
    """The tables with room for the sender, and the command for one of their `own`."""
    if not context.environment.public:
        return Refusal(why)
    sessions = [] if context.chat.private else await community_tables(context)
    with_room = [s for s in sessions if has_room(s) and not _is_at(context, s)][:_MOST_OFFERED]
    with_room.sort(key=lambda session: session.table.phase != "lobby")
    choices = [_join(session) for session in with_room]
    choices.append(Choice(_("🎲 A table of my own"), own if fits_a_button(own) else "side"))
    offer = _("You can have a table of your own, which is played in private.")
    return Refusal(paragraphs([why, " ", offer], *map(notices.summary, with_room)), choices)


async def community_tables(context: CommandContext) -> list[TableSession]:
    return _sessions(context, await context.communities.open_tables(context.chat))


async def own_tables(context: CommandContext) -> list[TableSession]:
    chat = private_chat(context.player)
    noted = [table for table, _revision in await context.chats.noted_tables(chat)]
    own = [t for t in noted if context.player in t.members or chat in t.viewing_chats]
    return _sessions(context, own)


async def own_side_table(context: CommandContext) -> Table | None:
    """One that the sender joined from this group, and so has probably meant."""
    if context.chat.private or context.tap or not context.sender:
        return None
    for session in await own_tables(context):
        seat = session.table.members.get(context.player)
        if seat and seat.chat == context.chat and not session.table.is_in(context.chat):
            return session.table
    return None


def _sessions(context: CommandContext, found: list[Table]) -> list[TableSession]:
    environment = context.environment
    own = context.session.table if context.session else None  # This input may have changed it.
    tables = (own if own and own.id == table.id else table for table in found)
    return [TableSession(environment, table, 0) for table in tables if environment.can_play(table)]


def _waits_for_sender(context: CommandContext, session: TableSession) -> bool:
    """A group is told nothing that depends on who asks, or on a hidden phase."""
    return context.chat.private and session.awaits(context.player) and not session.table.paused


def status(session: TableSession, *, waits: bool) -> Text:
    table = session.table
    free = session.game.seats[-1] - len(table.seats)
    if table.phase == "lobby" and free:
        return ngettext("{n} seat is free.", "{n} seats are free.", free)
    if table.phase == "lobby":
        return _("It is about to begin.")
    if table.paused:
        return _("⏸ It is paused.")
    if waits:
        return bold(_("👉 It's your move."))
    awaited = {
        table.seats[n].player or n: seat_name(table.seats[n]) for n in session.openly_awaited
    }
    if not awaited:
        return _("It is under way.")
    return _("⏳ Waiting for {players}.", players=join(", ", awaited.values()))


def _ways_in(context: CommandContext, session: TableSession) -> list[Choice]:
    table = session.table
    if context.chat.private:
        return [replace(notices.way_to_own_board(table), move=f"start {table.tag}")]
    ways = [_join(session)] if has_room(session) else []
    if table.takes_onlookers:
        ways.append(Choice(_("👁 Watch {name}", name=table_name(table)), f"watch {table.tag}"))
    return ways


def _join(session: TableSession) -> Choice:
    table = session.table
    return Choice(_("✋ Join {name}", name=table_name(table)), f"join {table.tag}")


def has_room(session: TableSession) -> bool:
    is_free = session.table.phase == "lobby" and not session.is_full
    return is_free or bool(seating.open_seats(session))


def _is_at(context: CommandContext, session: TableSession) -> bool:
    table = session.table
    return bool(context.sender) and context.player in (*table.members, *table.barred)
