"""Opening a table, filling its seats and beginning."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from delvebot._commands import invitations
from delvebot._commands.visit import Refusal, Visit
from delvebot._contracts.game import Game, OptionValue
from delvebot._contracts.incoming import Chat
from delvebot._contracts.text import Typed, join
from delvebot._matching import matches
from delvebot._options import WrongOption, parse_options, settle_options
from delvebot._store.keys import new_table_id
from delvebot._tables import seating
from delvebot._tables.names import tidy_name
from delvebot._tables.screens import LEVELS
from delvebot._tables.sitting import Sitting
from delvebot._tables.table import Seat, Table, private_chat
from delvebot._wording import _, ngettext, say


async def new(visit: Visit, words: str) -> None:
    game, rest = named_game(visit, words)
    if game is None and rest and "=" not in rest and not _are_options(visit, rest):
        raise no_such_game(visit)
    game = game or _usual_game(visit)
    options = settle_options(game.options, parse_options(game.options, rest, visit.language))
    sitting = visit.sitting
    if sitting and sitting.table.is_open and sitting.table.is_in(visit.chat):
        _reset_lobby(visit, sitting, game, options)
    else:
        await visit.require_welcome()
        await _take_seat(visit, await _open_table(visit, game, options))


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
        await _take_seat(visit, sitting)
    # Other people get a lobby, where they can decline.
    if sitting.table.people == [visit.player] and len(seats) in old.game.seats:
        sitting.begin()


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
        await _take_seat(visit, sitting)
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


def named_game(visit: Visit, words: str) -> tuple[Game[Any, Any, Any] | None, str]:
    """The game that the first words name, and the words after them."""
    games = visit.house.plugins.games
    spellings = {
        game.id: (game.id, say(game.title), visit.reader.say(game.title)) for game in games.values()
    }
    parts = words.split()
    for length in range(len(parts), 0, -1):
        if len(found := matches(" ".join(parts[:length]), spellings)) == 1:
            return games[found[0]], " ".join(parts[length:])
    return None, words


def no_such_game(visit: Visit) -> Refusal:
    typed = join(", ", (Typed(f"new {game}") for game in visit.house.plugins.games))
    return Refusal(_("I don't know that game. Try {games}.", games=typed))


def _usual_game(visit: Visit) -> Game[Any, Any, Any]:
    if visit.sitting:
        return visit.sitting.game
    if not visit.house.plugins.games:
        raise Refusal(_("No game is installed."))
    return next(iter(visit.house.plugins.games.values()))


def _are_options(visit: Visit, words: str) -> bool:
    try:
        return bool(parse_options(_usual_game(visit).options, words, visit.language))
    except WrongOption:
        return False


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


async def _take_seat(visit: Visit, sitting: Sitting) -> None:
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
