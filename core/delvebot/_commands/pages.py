"""Turning pages. A page belongs to its viewer, so nobody's reading turns another's board."""

from delvebot._commands.context import CommandContext
from delvebot._contracts.text import join
from delvebot._model.chats import private_chat
from delvebot._tables import viewing
from delvebot._tables.screens import CHOOSE_IN_PRIVATE, screen_for
from delvebot._tables.session import TableSession
from delvebot._tables.viewers import Viewer
from delvebot._words.wording import _


async def page(context: CommandContext, words: str) -> None:
    open_page(context, words)


def open_page(context: CommandContext, name: str, *, fresh: bool = False) -> None:
    """With `fresh`, a board that turns is posted anew at the foot of its chat."""
    session = context.seated()
    if context.chat.private:
        viewing.open_private_board(session, context.player)
        viewing.turn_page(session, context.chat, name)
        viewing.request_board(session, context.chat, fresh=fresh)
    elif _may_turn_the_board(context, session):
        viewing.turn_page(session, context.chat, name)
        if fresh:
            viewing.request_board(session, context.chat, fresh=True)
    elif context.popups:
        open_in_private(context, session, name)
    else:
        _reply_with_page(context, session, name)


def _may_turn_the_board(context: CommandContext, session: TableSession) -> bool:
    """A group's board is for the one person there whom the game waits for, if there is one."""
    table = session.table
    if table.phase == "lobby" or not context.environment.public:
        return True  # A lobby's pages all have Join, and a terminal has one keyboard.
    if session.is_hidden:
        return False
    awaited = (table.seats[seat] for seat in session.awaited_people)
    waiting_here = {seat.player for seat in awaited if seat.chat == context.chat}
    return session.awaits(context.player) and waiting_here <= {context.player}


def open_in_private(context: CommandContext, session: TableSession, name: str) -> None:
    chat = private_chat(context.player)
    viewing.open_private_board(session, context.player)
    viewing.turn_page(session, chat, name)
    viewing.request_board(session, chat, fresh=True)
    why = (
        _("That opens in our private chat, where only you can see it.")
        if session.has_secret_moves
        else _("That opens in our private chat, so that the board stays put for the others.")
    )
    where = join(" ", [why, context.can.private_advice])
    if context.popups:
        context.send_to_private(where, session.table.tag)
    elif context.can.popup:  # Only a tap can take a stranger to the bot's private chat.
        context.reply([context.name, ": ", where], [CHOOSE_IN_PRIVATE], session.table)
    elif context.environment.public:
        context.refuse(where)


def _reply_with_page(context: CommandContext, session: TableSession, name: str) -> None:
    """The board is still there, so the reply needs no way back to it."""
    screen = screen_for(session, Viewer(context.chat, context.player), name)
    choices = [choice for row in screen.choices for choice in row if choice.move != "page "]
    context.reply(screen.text, choices, session.table)
