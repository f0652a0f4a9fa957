"""Leaving a table, being sent from it, and stopping it."""

from delvebot._commands import authority
from delvebot._commands.context import STALE, CommandContext, Refusal
from delvebot._contracts.game import Choice
from delvebot._contracts.text import Name, Typed
from delvebot._tables import seating
from delvebot._tables.session import TableSession
from delvebot._words.matching import matches
from delvebot._words.wording import _


async def leave(context: CommandContext, _words: str) -> None:
    session = context.at_table()
    if context.chat.private and context.chat in session.table.chats[1:] and not context.my_seats:
        seating.detach(session, context.chat)
    elif context.player in context.seated().table.members:
        seating.leave(session, context.player)
    else:
        raise Refusal(_("You have left already. Come back with {join}.", join=Typed("join")))


async def stop(context: CommandContext, _words: str) -> None:
    session = context.at_table()
    if await authority.may_moderate(context):
        session.stop(_("{player} stopped the game.", player=context.name))
    elif await _may_detach(context, session):
        seating.detach(session, context.chat)
    elif authority.vote(context, "stop", _("{player} wants to stop.", player=context.name)):
        session.stop(_("The players voted to stop."))


async def kick(context: CommandContext, words: str) -> None:
    session = context.at_table()
    table = session.table
    if context.tap and context.tap.table and context.tap.step < table.seating_step:
        raise Refusal(STALE)
    removable = [n for n, seat in enumerate(table.seats) if seat.player or table.phase == "lobby"]
    if len(found := _named_seats(session, words, removable)) != 1:
        choices = [Choice(["✖ ", Name(seat)], f"kick #{seat + 1}") for seat in found or removable]
        context.reply(_("Who should leave the table?"), choices, table)
        return
    number = found[0]
    target = table.seats[number].player
    if target == context.player:
        await leave(context, "")
    elif target is None:  # Whoever may add a computer may take it away.
        if not (context.my_seats or await authority.may_moderate(context)):
            context.seated()
        seating.remove_seats(session, [number])
    elif await authority.may_moderate(context):
        seating.kick(session, target)
    elif target == table.host and target in authority.present(session):
        raise Refusal(_("Only an admin can remove a host who is still playing."))
    else:
        wish = _("{player} wants {other} out.", player=context.name, other=Name(number))
        if authority.vote(context, f"kick #{number + 1}", wish):
            seating.kick(session, target)


async def _may_detach(context: CommandContext, session: TableSession) -> bool:
    """In a guest chat, `stop` from an admin, or where nobody is playing, is for that chat alone."""
    table = session.table
    if context.chat not in table.chats[1:]:
        return False
    playing = any(table.members[p].chat == context.chat for p in authority.present(session))
    return not playing or (not context.chat.private and await authority.is_admin(context))


def _named_seats(session: TableSession, words: str, among: list[int]) -> list[int]:
    """By name, id or number, and one seat for each person."""
    seats = session.table.seats
    numbered = [number for number in among if words.removeprefix("#") == str(number + 1)]
    if numbered and words.startswith("#"):
        return numbered
    spellings = {number: [seats[number].name] for number in among}
    by_id = [n for n in among if (player := seats[n].player) and player.id == words]
    found = by_id or matches(words, spellings) or numbered
    return list({seats[number].player or number: number for number in reversed(found)}.values())
