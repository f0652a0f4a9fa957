"""Hints: a good move and its reason."""

import zlib

from delvebot._commands.context import CommandContext, Refusal
from delvebot._commands.moves import require_open_choice, whose_turn
from delvebot._commands.showing import reply_privately
from delvebot._contracts.text import Text, Typed, bold, lines
from delvebot._tables.screens import public_choices
from delvebot._tables.session import TableSession
from delvebot._words.wording import _


async def hint(context: CommandContext, _words: str) -> None:
    session = context.seated()
    table = session.table
    if table.phase == "lobby":
        raise Refusal(_("The game has not begun yet."))
    if not (hint_level := session.hint_level):
        raise Refusal(_("This table plays without hints."))
    require_open_choice(context, session)
    seat = next((seat for seat in session.awaited if seat in context.my_seats), None)
    if seat is None:
        raise Refusal(whose_turn(session))
    seed = zlib.crc32(f"{table.id} {len(table.moves)}".encode())  # Asking again changes nothing.
    move, why = await context.computer_workers.advise(
        table.game, hint_level, table.state, seat, seed
    )
    await reply_privately(context, lines(["💡 ", _named(context, session, move)], why), "hint")


def _named(context: CommandContext, session: TableSession, move: str) -> Text:
    """As on its button, if it has one that speaks for itself; else as it is typed."""
    for row in public_choices(session, context.chat):
        for choice in row:
            if choice.move == move:
                heading = row[0].move.startswith("page ") and row[0] is not choice
                return bold([row[0].label, " ", choice.label] if heading else choice.label)
    return Typed(move)
