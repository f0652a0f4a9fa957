"""Filling a table's seats, and beginning."""

from copy import copy

from delvebot._commands import invitations
from delvebot._commands.context import CommandContext, Refusal
from delvebot._contracts.text import Typed, join
from delvebot._model.table import Seat, private_chat
from delvebot._tables import seating
from delvebot._tables.names import tidy_name
from delvebot._tables.screens import LEVELS
from delvebot._tables.session import TableSession
from delvebot._words.matching import matches
from delvebot._words.options import parse_options, settle_options
from delvebot._words.wording import _, ngettext


async def join_table(context: CommandContext, words: str) -> None:
    is_on = context.session and context.session.table.is_open
    if invitations.is_code(words) or (words and not is_on):
        session = await invitations.accept(context, words)
        full = len(session.table.seats) == session.game.seats[-1]
        if session.changed and (context.my_seats or full or session.table.phase != "lobby"):
            return  # The chat can watch.
    session = context.at_table()
    if not context.my_seats:
        _with_room(_lobby(session))
        await context.require_may_sit(session.table)
        await take_seat(context, session)
    elif context.player not in session.table.people:
        seating.welcome_back(session, context.player)
    elif not session.news:
        raise Refusal(_("You have a seat already."))


async def addbot(context: CommandContext, words: str) -> None:
    session = _with_room(_lobby(context.seated()))
    context.require_fresh(context.my_seats[0])
    levels = session.environment.plugins.computers(session.table.game)
    spellings = {level: (level, context.reader.say(LEVELS.get(level, level))) for level in levels}
    found = matches(words, spellings) if words else [session.usual_level]
    if len(found) != 1:
        typed = join(", ", (Typed(f"addbot {level}") for level in levels))
        raise Refusal(_("Pick a computer: {levels}.", levels=typed))
    session.table.seats.append(seating.computer_seat(found[0], session.table.seats))
    session.table.page = ""
    session.mark_changed(context.player)


async def addseat(context: CommandContext, _words: str) -> None:
    session = _with_room(_lobby(context.seated()))
    if not session.game.several_seats:
        raise Refusal(_("In this game a player has one seat."))
    context.require_fresh(context.my_seats[0])
    seats = session.table.seats
    seats.append(copy(seats[context.my_seats[0]]))
    session.table.page = ""
    session.mark_changed(context.player)


async def option(context: CommandContext, words: str) -> None:
    session = _lobby(context.seated())
    session.table.options |= parse_options(session.game.options, words, context.language)
    session.table.page = "" if words else "options"
    session.mark_changed()


async def begin(context: CommandContext, _words: str) -> None:
    session = _lobby(context.seated())
    missing = session.game.seats[0] - len(session.table.seats)
    if missing > 0:
        raise Refusal(
            ngettext(
                "We need {n} more player. A friend can {join}, or {addbot} adds a computer.",
                "We need {n} more players. Friends can {join}, or {addbot} adds a computer.",
                missing,
                join=Typed("join"),
                addbot=Typed("addbot"),
            )
        )
    settle_options(session.game.options, session.table.options)  # A mission's file may have gone.
    session.begin()
    for chat in session.table.chats:
        can = context.environment.can(chat.network)
        if session.game.has_secrets and can.private_advice and not (can.popup or chat.private):
            session.asides[chat] = [_("🔒 Your secrets come in private."), " ", can.private_advice]


async def take_seat(context: CommandContext, session: TableSession) -> None:
    table = session.table
    await context.chats.note_table(private_chat(context.player), table.id)
    taken = (seat.name for seat in table.seats if seat.player)
    table.seats.append(Seat(tidy_name(context.user.name, taken), context.player, context.chat))
    context.sat_down, table.page = True, ""
    session.mark_changed()


def _lobby(session: TableSession) -> TableSession:
    if session.table.phase != "lobby":
        raise Refusal(_("This game has begun already."))
    return session


def _with_room(session: TableSession) -> TableSession:
    if len(session.table.seats) >= session.game.seats[-1]:
        raise Refusal(_("Every seat is taken."))
    return session
