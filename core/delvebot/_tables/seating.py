"""People and chats coming to a table and going from it."""

from collections.abc import Collection, Iterable

from delvebot._contracts.incoming import Chat
from delvebot._contracts.plugin import Player
from delvebot._contracts.text import Span, Text
from delvebot._model.table import Seat, Venue
from delvebot._tables.names import tidy_name
from delvebot._tables.session import Sitting
from delvebot._words.wording import _


def name_of(seat: Seat) -> Text:
    return Span(seat.name, "name")


def computer_seat(level: str, seats: Iterable[Seat]) -> Seat:
    taken = (seat.name for seat in seats if seat.player is None)
    return Seat(tidy_name(level.title(), taken), level=level)


def leave(sitting: Sitting, player: Player) -> None:
    """In a group's game, the seat waits for the player to `join` again."""
    table = sitting.table
    seat = table.seats[table.seats_of(player)[0]]
    if table.phase == "playing" and len(table.members) > 1:
        sitting.remark(_("{player} left, so a computer takes over.", player=name_of(seat)))
    _vacate(sitting, player, for_good=False)


def kick(sitting: Sitting, player: Player) -> None:
    table = sitting.table
    name = name_of(table.seats[table.seats_of(player)[0]])
    sitting.remark(
        _("{player} was removed, so a computer takes over.", player=name)
        if table.phase == "playing"
        else _("{player} was removed from the table.", player=name)
    )
    table.barred.append(player)
    _vacate(sitting, player, for_good=True)


def remove_seats(sitting: Sitting, numbers: Collection[int]) -> None:
    """In the lobby. Buttons and votes that name a seat by its number no longer hold."""
    table = sitting.table
    table.seats = [seat for number, seat in enumerate(table.seats) if number not in numbers]
    sitting.touch()
    table.seating_step, table.motions = table.step, {}


def detach(sitting: Sitting, chat: Chat) -> None:
    """A guest chat goes, and its players with it."""
    table = sitting.table
    sitting.remark(_("A guest chat has left the table."))
    _drop(sitting, chat)
    for player in dict.fromkeys(s.player for s in table.seats if s.player and s.chat == chat):
        _vacate(sitting, player, for_good=True)


def move_venue(sitting: Sitting, old: Chat, new: Chat) -> None:
    places: list[Venue | Seat] = [*sitting.table.venues, *sitting.table.seats]
    for place in places:
        if place.chat == old:
            place.chat = new
    resume(sitting)
    sitting.show_afresh()


def resume(sitting: Sitting) -> None:
    """The bot may speak again."""
    if sitting.table.reach != "fine":
        sitting.table.reach = "fine"
        sitting.restart_clock()
        sitting.touch()


def notice(sitting: Sitting, player: Player) -> None:
    """A player has done something, so they are not away."""
    if seat := sitting.table.members.get(player):
        resume(sitting)
        if seat.missed:
            welcome_back(sitting, player)


def welcome_back(sitting: Sitting, player: Player) -> None:
    """Give a player the seats that a computer has been keeping, if there are any."""
    table = sitting.table
    mine = table.seats_of(player)
    if table.seats[mine[0]].level:
        sitting.remark(_("{player} is back.", player=name_of(table.seats[mine[0]])))
        if not sitting.awaited_people:
            sitting.restart_clock()
    for number in mine:
        table.seats[number].level, table.seats[number].missed = "", 0
    if table.covering in mine:
        table.covering = None
    sitting.changed = True


def _vacate(sitting: Sitting, player: Player, *, for_good: bool) -> None:
    table = sitting.table
    mine = table.seats_of(player)
    if not table.members.keys() - {player}:
        if table.is_open:
            sitting.stop(_("Everyone has left."))
        return
    chat = table.seats[mine[0]].chat
    if chat and chat.private and chat in table.chats[1:]:
        _drop(sitting, chat)
        for_good = True
    if table.phase == "lobby":
        remove_seats(sitting, mine)
    else:
        sitting.touch()
        for number in mine:
            if for_good:
                heir = computer_seat(sitting.usual_level, table.seats)
                heir.leaver = None if player in table.barred else (table.seats[number].name, player)
                table.seats[number] = heir
            table.seats[number].level, table.seats[number].missed = sitting.usual_level, 0
        if table.paused:
            sitting.restart_clock()
    if table.host == player:
        table.host = next((p for p, seat in table.members.items() if seat.chat == table.home), None)


def _drop(sitting: Sitting, chat: Chat) -> None:
    table = sitting.table
    sitting.departed += [venue for venue in table.venues if venue.chat == chat]
    table.venues = [venue for venue in table.venues if venue.chat != chat]
