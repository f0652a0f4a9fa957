"""The coach."""

import zlib

from delvebot._background.workers import advise
from delvebot._commands.context import Refusal, Visit
from delvebot._commands.moves import whose_turn
from delvebot._commands.showing import confide
from delvebot._contracts.text import Text, Typed, bold, lines
from delvebot._tables.screens import table_screen
from delvebot._tables.session import Sitting
from delvebot._words.wording import _


async def hint(visit: Visit, _words: str) -> None:
    sitting = visit.seated()
    table = sitting.table
    if table.phase == "lobby":
        raise Refusal(_("The game has not begun yet."))
    if not (coach := sitting.coach):
        raise Refusal(_("This table plays without hints."))
    seat = next((seat for seat in sitting.awaited if seat in visit.my_seats), None)
    if seat is None:
        raise Refusal(whose_turn(sitting))
    seed = zlib.crc32(f"{table.id} {len(table.moves)}".encode())  # Asking again changes nothing.
    move, why = await visit.house.thinkers.run(advise, table.game, coach, table.state, seat, seed)
    await confide(visit, lines(["💡 ", _named(visit, sitting, move)], why), "hint")


def _named(visit: Visit, sitting: Sitting, move: str) -> Text:
    """As on its button, if it has one that speaks for itself; else as it is typed."""
    for row in table_screen(sitting, visit.chat).choices:
        for choice in row:
            if choice.move == move:
                heading = row[0].move.startswith("page ") and row[0] is not choice
                return bold([row[0].label, " ", choice.label] if heading else choice.label)
    return Typed(move)
