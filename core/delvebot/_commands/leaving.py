"""Leaving a table, being sent from it, and stopping it."""

import re

from delvebot._commands import authority
from delvebot._commands.context import STALE, CommandContext, Refusal
from delvebot._contracts.game import Choice
from delvebot._contracts.plugin import Player
from delvebot._contracts.text import Name, Typed
from delvebot._model.table import Seat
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
    context.require_own_say()
    if await authority.may_moderate(context):
        session.stop(_("{player} stopped the game.", player=context.name))
    elif await _may_detach(context, session):
        seating.detach(session, context.chat)
    elif authority.vote(context, "stop", _("{player} wants to stop.", player=context.name)):
        session.stop(_("The players voted to stop."))


async def kick(context: CommandContext, words: str) -> None:
    session = context.at_table()
    context.require_own_say()
    table = session.table
    if context.tap and context.tap.table and context.tap.step < table.seating_step:
        raise Refusal(STALE)
    removable = [n for n, seat in enumerate(table.seats) if seat.player or table.phase == "lobby"]
    if len(found := _meant_seats(context, words, removable)) != 1:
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


def _meant_seats(context: CommandContext, words: str, among: list[int]) -> list[int]:
    """One seat for each person who may be meant."""
    seats = context.at_table().table.seats
    message = context.message

    def held_by(*user_ids: str) -> list[int]:
        players = [Player(context.chat.network, user_id) for user_id in user_ids]
        return [number for number in among if seats[number].player in players]

    if message and message.mentions:
        found = held_by(*message.mentions)
    elif message and message.replies_to and not words:
        found = held_by(message.replies_to)
    else:
        by_id = [n for n in among if (player := seats[n].player) and player.id == words]
        found = by_id or _named_seats(seats, words, among)
    return list({seats[number].player or number: number for number in reversed(found)}.values())


def _named_seats(seats: list[Seat], words: str, among: list[int]) -> list[int]:
    """By name or number. A handle such as `@river` may be anybody's, whatever their name."""
    numbered = [number for number in among if words.removeprefix("#") == str(number + 1)]
    if (numbered and words.startswith("#")) or words.startswith(("@", "＠")):
        return numbered
    spellings = {number: [seats[number].name] for number in among}
    for number in among:
        if seats[number].player:  # "Alex 2" was called Alex too.
            spellings[number].append(re.sub(r" \d+$", "", seats[number].name))
    return matches(words, spellings) or numbered
