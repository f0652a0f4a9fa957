"""Sets aside a table that keeps failing, so that it blocks neither its chats nor the bot."""

import logging
from contextlib import suppress

from delvebot._background import metrics
from delvebot._contracts.text import Typed
from delvebot._model.posts import Board
from delvebot._tables.posting import Mail, reader_at
from delvebot._tables.screens import table_screen
from delvebot._tables.session import Sitting
from delvebot._words.wording import _

log = logging.getLogger(__name__)


def is_broken(sitting: Sitting) -> bool:
    """Whether the table fails whatever is done at it. If not, the input was at fault."""
    with suppress(Exception):
        table_screen(sitting, sitting.table.home)
        for seat in sitting.awaited:
            sitting.game.moves(sitting.state, seat)
        return False
    return sitting.table.is_open


def set_aside(sitting: Sitting) -> Mail:
    """End the table without a call to its game. Its state and moves stay stored, for the mender."""
    table, mail = sitting.table, Mail()
    table.phase, table.covering, sitting.changed = "stopped", None, True
    text = _(
        "⚠️ This table keeps failing, so I have set it aside. Start another with {new}.",
        new=Typed("new"),
    )
    for chat in table.chats:
        spans = reader_at(sitting, chat).spans(text)
        mail.posts[chat].append(Board(table.id, table.step + 1, spans, final=True))
    log.error("Setting aside the table %s.", table.id, extra={"table": table.id})
    metrics.SET_ASIDE.labels("table").inc()
    return mail
