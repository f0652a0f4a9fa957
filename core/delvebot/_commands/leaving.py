"""Leaving a table, being sent from it, and stopping it."""

from delvebot._commands import authority
from delvebot._commands.context import STALE, Refusal, Visit
from delvebot._contracts.game import Choice
from delvebot._contracts.text import Name, Typed
from delvebot._tables import seating
from delvebot._tables.session import Sitting
from delvebot._words.matching import matches
from delvebot._words.wording import _


async def leave(visit: Visit, _words: str) -> None:
    sitting = visit.at_table()
    if visit.chat.private and visit.chat in sitting.table.chats[1:] and not visit.my_seats:
        seating.detach(sitting, visit.chat)
    elif visit.player in visit.seated().table.members:
        seating.leave(sitting, visit.player)
    else:
        raise Refusal(_("You have left already. Come back with {join}.", join=Typed("join")))


async def stop(visit: Visit, _words: str) -> None:
    sitting = visit.at_table()
    if await authority.has_the_say(visit):
        sitting.stop(_("{player} stopped the game.", player=visit.name))
    elif await _may_detach(visit, sitting):
        seating.detach(sitting, visit.chat)
    elif authority.vote(visit, "stop", _("{player} wants to stop.", player=visit.name)):
        sitting.stop(_("The players voted to stop."))


async def kick(visit: Visit, words: str) -> None:
    sitting = visit.at_table()
    table = sitting.table
    if visit.tap and visit.tap.table and visit.tap.step < table.seating_step:
        raise Refusal(STALE)
    removable = [n for n, seat in enumerate(table.seats) if seat.player or table.phase == "lobby"]
    if len(found := _named_seats(sitting, words, removable)) != 1:
        choices = [Choice(["✖ ", Name(seat)], f"kick #{seat + 1}") for seat in found or removable]
        visit.reply(_("Who should leave the table?"), choices, table)
        return
    number = found[0]
    target = table.seats[number].player
    if target == visit.player:
        await leave(visit, "")
    elif target is None:  # Whoever may add a computer may take it away.
        if not (visit.my_seats or await authority.has_the_say(visit)):
            visit.seated()
        seating.remove_seats(sitting, [number])
    elif await authority.has_the_say(visit):
        seating.kick(sitting, target)
    elif target == table.host and target in authority.present(sitting):
        raise Refusal(_("Only an admin can remove a host who is still playing."))
    else:
        wish = _("{player} wants {other} out.", player=visit.name, other=Name(number))
        if authority.vote(visit, f"kick #{number + 1}", wish):
            seating.kick(sitting, target)


async def _may_detach(visit: Visit, sitting: Sitting) -> bool:
    """In a guest chat, `stop` from an admin, or where nobody is playing, is for that chat alone."""
    table = sitting.table
    if visit.chat not in table.chats[1:]:
        return False
    playing = any(table.members[p].chat == visit.chat for p in authority.present(sitting))
    return not playing or (not visit.chat.private and await authority.is_admin(visit))


def _named_seats(sitting: Sitting, words: str, among: list[int]) -> list[int]:
    """By name, id or number, and one seat for each person."""
    seats = sitting.table.seats
    numbered = [number for number in among if words.removeprefix("#") == str(number + 1)]
    if numbered and words.startswith("#"):
        return numbered
    spellings = {number: [seats[number].name] for number in among}
    by_id = [n for n in among if (player := seats[n].player) and player.id == words]
    found = by_id or matches(words, spellings) or numbered
    return list({seats[number].player or number: number for number in reversed(found)}.values())
