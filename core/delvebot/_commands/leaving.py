"""Leaving a table, and stopping it."""

from delvebot._commands.lobby import usual_level
from delvebot._commands.visit import Refusal, Visit
from delvebot._contracts.plugin import Player
from delvebot._contracts.text import Span, Typed
from delvebot._tables.names import tidy_name
from delvebot._tables.sitting import Sitting
from delvebot._wording import _, ngettext


async def leave(visit: Visit, _words: str) -> None:
    sitting = visit.seated()
    if visit.player not in sitting.table.people:
        raise Refusal(_("You have left already. Come back with {join}.", join=Typed("join")))
    unseat(sitting, visit.player)


async def stop(visit: Visit, _words: str) -> None:
    sitting = visit.at_table()
    table = sitting.table
    who = Span(tidy_name(visit.user.name), "name")
    if visit.player == table.host or await _is_admin(visit, sitting):
        sitting.stop(_("{player} stopped the game.", player=who))
        return
    if visit.player not in table.people:
        raise Refusal(_("Only the players or an admin can stop this game."))
    if visit.player in table.stop_votes:
        raise Refusal(_("Your vote to stop is counted already."))
    table.stop_votes.append(visit.player)
    votes = sum(voter in table.people for voter in table.stop_votes)
    missing = len(table.people) // 2 + 1 - votes
    if missing <= 0:
        sitting.stop(_("The players voted to stop."))
    else:
        sitting.remark(
            ngettext(
                "{player} wants to stop. That takes {n} more {stop}.",
                "{player} wants to stop. That takes {n} more votes of {stop}.",
                missing,
                player=who,
                stop=Typed("stop"),
            )
        )


def unseat(sitting: Sitting, player: Player) -> None:
    """Free a player's seats in the lobby, or hand them to a computer in a game."""
    table = sitting.table
    mine = [table.seats[seat] for seat in table.seats_of(player)]
    if table.people == [player]:
        sitting.stop(_("Everyone has left."))
        return
    if table.phase == "lobby":
        table.seats = [seat for seat in table.seats if seat.player != player]
        sitting.touch()
    else:
        for seat in mine:
            seat.level = usual_level(sitting)
        who = Span(mine[0].name, "name")
        sitting.remark(_("{player} left, so a computer takes over.", player=who))
    if table.host == player:
        table.host = table.people[0]


async def _is_admin(visit: Visit, sitting: Sitting) -> bool:
    at_home = visit.chat == sitting.table.venues[0].chat and not visit.chat.private
    return at_home and await visit.transport.is_admin(visit.chat, visit.user.id)
