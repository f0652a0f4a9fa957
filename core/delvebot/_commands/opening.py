"""Opening a table."""

from collections.abc import Mapping
from typing import Any

from delvebot._commands.context import CommandContext, Refusal
from delvebot._commands.games import game_and_options
from delvebot._commands.lobby import begin_game, take_seat
from delvebot._contracts.game import Game, OptionValue
from delvebot._contracts.incoming import Chat
from delvebot._contracts.text import Text, Typed
from delvebot._model.table import Seat, Table, private_chat
from delvebot._store.keys import new_table_id
from delvebot._tables import calling, lobby, seating
from delvebot._tables.session import TableSession
from delvebot._words.options import parse_options, settle_options
from delvebot._words.wording import _


async def new(context: CommandContext, words: str) -> None:
    game, options = game_and_options(context, words)
    session = context.session
    if session and session.table.is_open and session.table.is_in(context.chat):
        _reset_lobby(context, session, game, options)
    else:
        await context.require_may_sit()
        await take_seat(context, await _open_table(context, game, options))


async def again(context: CommandContext, words: str) -> None:
    old = context.session
    if old is None or not old.table.is_in(context.chat):
        raise Refusal(
            _("No game has been played here yet. Start one with {new}.", new=Typed("new"))
        )
    if old.table.is_open or context.chat_state.table != old.table.id:
        raise Refusal(await _why_not_again(context))
    context.require_own_say()
    if context.chat != old.table.home:
        raise Refusal(
            _("That table was another chat's. Start your own with {new}.", new=Typed("new"))
        )
    await context.require_may_sit()
    await context.require_not_banned(old.table)
    options = settle_options(old.game.options, old.table.options | _changes(context, old, words))
    session = await _open_table(context, old.game, options)
    for guest in old.table.venues[1:]:
        if await _follows(context, guest.chat, old.table, session.table):
            session.table.add_guest(guest)
    lobby.copy_seats(session, await _unbanned_seats(context, old.table))
    if old.table.tickets:
        session.table.tickets = list(old.table.tickets)
        session.rematch_of = old.table.id
        for player in old.table.members.keys() - session.table.members.keys():
            session.table.cancel_tickets(player)
    for player in session.table.people:
        await context.chats.note_table(private_chat(player), session.table.id)
    if not context.my_seats:
        await _seat_onlooker(context, session)
    # Other people get a lobby, where they can decline.
    others = [player for player in session.table.people if player != context.player]
    if others:
        calling.call(session, others, lambda names: _("🔁 {players}, another game?", players=names))
    elif len(session.table.seats) in old.game.seats:
        await begin_game(context, session)


def _changes(context: CommandContext, old: TableSession, words: str) -> dict[str, OptionValue]:
    """Other words, as in "again please", change nothing."""
    return parse_options(old.game.options, words, context.language) if "=" in words else {}


async def _why_not_again(context: CommandContext) -> Text:
    newer = await context.tables.load(context.chat_state.table)
    if newer and not newer[0].is_open:
        return _("That was an earlier game. Play the last one with {again}.", again=Typed("again"))
    return _("A newer table is open here. See it with {board}.", board=Typed("board"))


async def _unbanned_seats(context: CommandContext, old: Table) -> list[Seat]:
    others = [player for player in old.people if player != context.player]
    banned = [player for player in others if await context.is_banned(player, old.home)]
    return [seat for seat in old.seats if seat.player not in banned]


async def _seat_onlooker(context: CommandContext, session: TableSession) -> None:
    """A rematch takes no player's seat away."""
    table = session.table
    if session.is_full and table.people:
        table.host = next((p for p, seat in table.members.items() if seat.chat == table.home), None)
        session.remark(_("Every seat is taken, so {player} watches.", player=context.name))
        return
    if session.is_full:
        seating.remove_seats(session, [len(table.seats) - 1])
        session.remark(_("A computer makes room for {player}.", player=context.name))
    await take_seat(context, session)


async def _open_table(
    context: CommandContext, game: Game[Any, Any, Any], options: Mapping[str, OptionValue]
) -> TableSession:
    table = Table(
        id=new_table_id(context.chat),
        game=game.id,
        host=context.player,
        venues=[context.venue],
        options=dict(options),
        settings=dict(context.group.settings),
    )
    session = TableSession(context.environment, table, revision=0)
    await context.link(session)
    session.mark_changed()
    return session


async def _follows(context: CommandContext, guest: Chat, old: Table, new: Table) -> bool:
    """A guest chat comes along to the next game, unless it has had another table since."""
    lookup = await context.chats.look(guest)
    state = lookup.chat.state
    if state.table != old.id and await context.tables.load(state.table):
        return False
    state.table = new.id
    state.previous = old.id
    if guest.topic:
        await context.chats.note_table(guest, new.id)
    return await context.chats.save(lookup)


def _reset_lobby(
    context: CommandContext,
    session: TableSession,
    game: Game[Any, Any, Any],
    options: Mapping[str, OptionValue],
) -> None:
    table = session.table
    if table.phase == "playing" or table.origin or context.chat != table.home:
        raise Refusal(
            _(
                "A game is on here. See it with {board}, or end it with {stop}.",
                board=Typed("board"),
                stop=Typed("stop"),
            )
        )
    if not context.my_seats:
        context.require_free_seat()
        raise Refusal(_("A table is open here. Take a seat with {join}.", join=Typed("join")))
    if len(table.seats) > game.seats[-1]:
        raise Refusal(_("That game has only {most} seats.", most=game.seats[-1]))
    if not game.several_seats and len(table.people) < sum(bool(s.player) for s in table.seats):
        raise Refusal(_("In that game a player has one seat. Leave, and join again."))
    lobby.change_game(session, game.id, options)
    if not (context.tap and context.tap.table):
        session.show_afresh()
