"""Sets aside a table that keeps failing, so that it blocks neither its chats nor the bot."""

from contextlib import suppress

from delvebot._contracts.text import Typed
from delvebot._model.posts import Board
from delvebot._tables.boards import reader_at
from delvebot._tables.posting import Mail
from delvebot._tables.screens import screen_for
from delvebot._tables.session import TableSession
from delvebot._tables.viewers import Viewer
from delvebot._words.wording import _


def is_broken(session: TableSession) -> bool:
    """Whether the table fails whatever is done at it. If not, the input was at fault."""
    with suppress(Exception):
        screen_for(session, Viewer.of(session.table.home), "")
        for seat in session.awaited:
            session.moves(seat)
        return False
    return session.table.is_open


def set_aside(session: TableSession) -> Mail:
    """End the table without a call to its game. Its state and moves stay stored, for the mender."""
    table = session.table
    table.phase = "stopped"
    table.covering = None
    session.changed = True
    text = _(
        "⚠️ This table keeps failing, so I have set it aside. Start another with {new}.",
        new=Typed("new"),
    )
    mail = Mail()
    for chat in table.viewing_chats:
        spans = reader_at(session, chat).spans(text)
        mail.posts[chat].append(Board(table.id, table.step + 1, spans, final=True))
    table.private_boards = []
    return mail
