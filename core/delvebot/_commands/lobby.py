"""Filling a table's seats, and beginning."""

from copy import copy

from delvebot._commands import invitations
from delvebot._commands.context import Refusal, Visit
from delvebot._contracts.text import Typed, join
from delvebot._model.table import Seat, private_chat
from delvebot._tables import seating
from delvebot._tables.names import tidy_name
from delvebot._tables.screens import LEVELS
from delvebot._tables.session import Sitting
from delvebot._words.matching import matches
from delvebot._words.options import parse_options, settle_options
from delvebot._words.wording import _, ngettext


async def join_table(visit: Visit, words: str) -> None:
    is_on = visit.sitting and visit.sitting.table.is_open
    if invitations.is_code(words) or (words and not is_on):
        sitting = await invitations.accept(visit, words)
        full = len(sitting.table.seats) == sitting.game.seats[-1]
        if sitting.changed and (visit.my_seats or full or sitting.table.phase != "lobby"):
            return  # The chat can watch.
    sitting = visit.at_table()
    if not visit.my_seats:
        _with_room(_lobby(sitting))
        await visit.require_welcome(sitting.table)
        await take_seat(visit, sitting)
    elif visit.player not in sitting.table.people:
        seating.welcome_back(sitting, visit.player)
    elif not sitting.news:
        raise Refusal(_("You have a seat already."))


async def addbot(visit: Visit, words: str) -> None:
    sitting = _with_room(_lobby(visit.seated()))
    visit.require_fresh(visit.my_seats[0])
    levels = sitting.house.plugins.computers(sitting.table.game)
    spellings = {level: (level, visit.reader.say(LEVELS.get(level, level))) for level in levels}
    found = matches(words, spellings) if words else [sitting.usual_level]
    if len(found) != 1:
        typed = join(", ", (Typed(f"addbot {level}") for level in levels))
        raise Refusal(_("Pick a computer: {levels}.", levels=typed))
    sitting.table.seats.append(seating.computer_seat(found[0], sitting.table.seats))
    sitting.table.page = ""
    sitting.touch(visit.player)


async def addseat(visit: Visit, _words: str) -> None:
    sitting = _with_room(_lobby(visit.seated()))
    if not sitting.game.several_seats:
        raise Refusal(_("In this game a player has one seat."))
    visit.require_fresh(visit.my_seats[0])
    seats = sitting.table.seats
    seats.append(copy(seats[visit.my_seats[0]]))
    sitting.table.page = ""
    sitting.touch(visit.player)


async def option(visit: Visit, words: str) -> None:
    sitting = _lobby(visit.seated())
    sitting.table.options |= parse_options(sitting.game.options, words, visit.language)
    sitting.table.page = "" if words else "options"
    sitting.touch()


async def begin(visit: Visit, _words: str) -> None:
    sitting = _lobby(visit.seated())
    missing = sitting.game.seats[0] - len(sitting.table.seats)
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
    settle_options(sitting.game.options, sitting.table.options)  # A mission's file may have gone.
    sitting.begin()
    for chat in sitting.table.chats:
        can = visit.house.can(chat.network)
        if sitting.game.has_secrets and can.private_advice and not (can.popup or chat.private):
            sitting.asides[chat] = [_("🔒 Your secrets come in private."), " ", can.private_advice]


async def take_seat(visit: Visit, sitting: Sitting) -> None:
    table = sitting.table
    await visit.chats.note_table(private_chat(visit.player), table.id)
    taken = (seat.name for seat in table.seats if seat.player)
    table.seats.append(Seat(tidy_name(visit.user.name, taken), visit.player, visit.chat))
    visit.sat_down, table.page = True, ""
    sitting.touch()


def _lobby(sitting: Sitting) -> Sitting:
    if sitting.table.phase != "lobby":
        raise Refusal(_("This game has begun already."))
    return sitting


def _with_room(sitting: Sitting) -> Sitting:
    if len(sitting.table.seats) >= sitting.game.seats[-1]:
        raise Refusal(_("Every seat is taken."))
    return sitting
