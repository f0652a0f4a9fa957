"""People and chats coming to a table and going from it."""

from collections.abc import Collection, Iterable

from delvebot._contracts.incoming import Chat
from delvebot._contracts.plugin import Player
from delvebot._contracts.text import Span, Text
from delvebot._model.table import Seat, Venue
from delvebot._tables.names import tidy_name
from delvebot._tables.session import TableSession
from delvebot._words.wording import _


def name_of(seat: Seat) -> Text:
    return Span(seat.name, "name")


def computer_seat(level: str, seats: Iterable[Seat]) -> Seat:
    taken = (seat.name for seat in seats if seat.player is None)
    return Seat(tidy_name(level.title(), taken), level=level)


def leave(session: TableSession, player: Player) -> None:
    """In a group's game, the seat waits for the player to `join` again."""
    table = session.table
    seat = table.seats[table.seats_of(player)[0]]
    if table.phase == "playing" and len(table.members) > 1:
        session.remark(_("{player} left, so a computer takes over.", player=name_of(seat)))
    _vacate(session, player, for_good=False)


def kick(session: TableSession, player: Player) -> None:
    table = session.table
    name = name_of(table.seats[table.seats_of(player)[0]])
    session.remark(
        _("{player} was removed, so a computer takes over.", player=name)
        if table.phase == "playing"
        else _("{player} was removed from the table.", player=name)
    )
    table.barred.append(player)
    _vacate(session, player, for_good=True)


def remove_seats(session: TableSession, numbers: Collection[int]) -> None:
    """In the lobby. Buttons and votes that name a seat by its number no longer hold."""
    table = session.table
    table.seats = [seat for number, seat in enumerate(table.seats) if number not in numbers]
    session.mark_changed()
    table.seating_step = table.step
    table.motions = {}


def detach(session: TableSession, chat: Chat) -> None:
    """A guest chat goes, and its players with it."""
    table = session.table
    session.remark(_("A guest chat has left the table."))
    _drop(session, chat)
    for player in dict.fromkeys(s.player for s in table.seats if s.player and s.chat == chat):
        _vacate(session, player, for_good=True)


def move_venue(session: TableSession, old: Chat, new: Chat) -> None:
    places: list[Venue | Seat] = [*session.table.venues, *session.table.seats]
    for place in places:
        if place.chat == old:
            place.chat = new
    resume(session)
    session.show_afresh()


def resume(session: TableSession) -> None:
    """The bot may speak again."""
    if session.table.reach != "fine":
        session.table.reach = "fine"
        session.restart_clock()
        session.mark_changed()


def note_activity(session: TableSession, player: Player) -> None:
    """A player has done something, so they are not away."""
    if seat := session.table.members.get(player):
        resume(session)
        if seat.missed:
            welcome_back(session, player)


def welcome_back(session: TableSession, player: Player) -> None:
    """Give a player the seats that a computer has been keeping, if there are any."""
    table = session.table
    mine = table.seats_of(player)
    if table.seats[mine[0]].level:
        session.remark(_("{player} is back.", player=name_of(table.seats[mine[0]])))
        if not (session.awaited_people or session.is_hidden):
            session.restart_clock()
    for number in mine:
        table.seats[number].level = ""
        table.seats[number].missed = 0
    if table.covering in mine:
        table.covering = None
    session.changed = True


def _vacate(session: TableSession, player: Player, *, for_good: bool) -> None:
    table = session.table
    mine = table.seats_of(player)
    table.cancel_tickets(player)
    if not table.members.keys() - {player}:
        if table.is_open:
            session.stop(_("Everyone has left."))
        return
    session.close_private_board(player, tell=True)
    chat = table.seats[mine[0]].chat
    if chat and chat.private and chat in table.chats[1:]:
        _drop(session, chat)
        for_good = True
    if table.phase == "lobby":
        remove_seats(session, mine)
    else:
        session.mark_changed()
        for number in mine:
            if for_good:
                heir = computer_seat(session.usual_level, table.seats)
                heir.leaver = None if player in table.barred else (table.seats[number].name, player)
                table.seats[number] = heir
            table.seats[number].level = session.usual_level
            table.seats[number].missed = 0
        if table.paused:
            session.restart_clock()
    if table.host == player:
        table.host = next((p for p, seat in table.members.items() if seat.chat == table.home), None)


def _drop(session: TableSession, chat: Chat) -> None:
    table = session.table
    session.departed += [venue for venue in table.venues if venue.chat == chat]
    table.venues = [venue for venue in table.venues if venue.chat != chat]
