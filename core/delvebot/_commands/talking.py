"""`say`: table talk, for those who do not read the sayer's chat."""

from delvebot._commands.context import HAS_LEFT, CommandContext, Refusal
from delvebot._contracts.text import Span, Text, Typed
from delvebot._tables import viewing
from delvebot._tables.names import tidy_line
from delvebot._tables.session import Said
from delvebot._words.wording import _

LONGEST_LINE = 140
MOST_LINES = 3
"""From one player, until the board changes. More would cost the other chats a message."""
MOST_WINDOW_LINES = 30
"""While every person is in a window. Those after `MOST_LINES` go to no chat."""


async def say(context: CommandContext, words: str) -> None:
    session = context.seated()
    table = session.table
    if context.player not in table.members:
        raise Refusal(HAS_LEFT)
    if len(words) > LONGEST_LINE:
        raise Refusal(_("That is too long: I pass on {most} characters.", most=LONGEST_LINE))
    if not (line := tidy_line(words)):
        raise Refusal(_("Put your words after it, as in {say}.", say=[Typed("say"), " 👋"]))
    if table.viewing_chats == [context.chat] and not (session.in_window or context.is_from_window):
        raise Refusal(_("Everyone at this table reads this chat already."))
    said = table.talkers.count(context.player)
    is_between_windows = context.is_from_window and all(
        person in session.in_window for person in table.people
    )
    most = MOST_WINDOW_LINES if is_between_windows else MOST_LINES
    if said >= most:
        raise Refusal(
            _("Not sent: you can say {most} things, and more after the next move.", most=most)
        )
    table.talkers.append(context.player)
    said_in = None if context.is_from_window else context.chat
    talk: Text = ["💬 ", context.name, ": ", Span(line, "name")]
    session.owed.talk.append(Said(talk, context.my_seats[0], said_in, said < MOST_LINES))
    session.changed = True
    # An awaited player's next board comes only after their move, which the line may ask for.
    awaited = [p for p in table.people if session.awaits(p) and p not in session.in_window]
    for chat in map(table.chat_of, () if session.is_hidden else awaited):
        if chat != said_in:
            viewing.request_board(session, chat, fresh=False)
    if not (said or context.is_from_window):
        context.refuse(_("💬 The others will read that on their next board."))
