"""Opening a table."""

from collections.abc import Mapping
from typing import Any

from delvebot._commands.context import Refusal, Visit
from delvebot._commands.games import game_and_options
from delvebot._commands.lobby import take_seat
from delvebot._contracts.game import Game, OptionValue
from delvebot._contracts.incoming import Chat
from delvebot._contracts.text import Typed
from delvebot._model.table import Seat, Table, private_chat
from delvebot._store.keys import new_table_id
from delvebot._tables.session import Sitting
from delvebot._words.options import settle_options
from delvebot._words.wording import _


async def new(visit: Visit, words: str) -> None:
    game, options = game_and_options(visit, words)
    sitting = visit.sitting
    if sitting and sitting.table.is_open and sitting.table.is_in(visit.chat):
        _reset_lobby(visit, sitting, game, options)
    else:
        await visit.require_welcome()
        await take_seat(visit, await _open_table(visit, game, options))


async def again(visit: Visit, _words: str) -> None:
    old = visit.sitting
    if old is None or not old.table.is_in(visit.chat):
        raise Refusal(
            _("No game has been played here yet. Start one with {new}.", new=Typed("new"))
        )
    if old.table.is_open or visit.chat_state.table != old.table.id:
        raise Refusal(_("A newer table is open here. See it with {board}.", board=Typed("board")))
    if visit.chat != old.table.home:
        raise Refusal(
            _("That table was another chat's. Start your own with {new}.", new=Typed("new"))
        )
    await visit.require_welcome()
    options = settle_options(old.game.options, old.table.options)
    sitting = await _open_table(visit, old.game, options)
    for guest in old.table.venues[1:]:
        if await _follows(visit, guest.chat, old.table, sitting.table):
            sitting.table.venues.append(guest)
    seats = sitting.table.seats
    for seat in old.table.seats:
        if seat.player is None:
            seats.append(Seat(seat.name, level=seat.level))
        elif not seat.level and seat.chat in sitting.table.chats:
            await visit.chats.note_table(private_chat(seat.player), sitting.table.id)
            seats.append(Seat(seat.name, seat.player, seat.chat))
    if not visit.my_seats:
        del seats[old.game.seats[-1] - 1 :]
        await take_seat(visit, sitting)
    # Other people get a lobby, where they can decline.
    if sitting.table.people == [visit.player] and len(seats) in old.game.seats:
        sitting.begin()


async def _open_table(
    visit: Visit, game: Game[Any, Any, Any], options: Mapping[str, OptionValue]
) -> Sitting:
    table = Table(new_table_id(visit.chat), game.id, visit.player, [visit.venue], dict(options))
    table.settings = dict(visit.group.settings)
    await visit.link(sitting := Sitting(visit.house, table, revision=0))
    sitting.touch()
    return sitting


async def _follows(visit: Visit, guest: Chat, old: Table, new: Table) -> bool:
    """A guest chat comes along to the next game, unless it has had another table since."""
    lookup = await visit.chats.look(guest)
    state = lookup.chat.state
    if state.table != old.id and await visit.tables.load(state.table):
        return False
    state.table, state.previous = new.id, old.id
    if guest.topic:
        await visit.chats.note_table(guest, new.id)
    return await visit.chats.save(lookup)


def _reset_lobby(
    visit: Visit, sitting: Sitting, game: Game[Any, Any, Any], options: Mapping[str, OptionValue]
) -> None:
    table = sitting.table
    if table.phase == "playing" or visit.chat != table.home:
        raise Refusal(
            _(
                "A game is on here. See it with {board}, or end it with {stop}.",
                board=Typed("board"),
                stop=Typed("stop"),
            )
        )
    if not visit.my_seats:
        raise Refusal(_("A table is open here. Take a seat with {join}.", join=Typed("join")))
    if len(table.seats) > game.seats[-1]:
        raise Refusal(_("That game has only {most} seats.", most=game.seats[-1]))
    if not game.several_seats and len(table.people) < sum(bool(s.player) for s in table.seats):
        raise Refusal(_("In that game a player has one seat. Leave, and join again."))
    table.game, table.options, table.page = game.id, dict(options), ""
    sitting.touch()
    if not visit.tap or not visit.tap.table:
        sitting.board = "fresh"
