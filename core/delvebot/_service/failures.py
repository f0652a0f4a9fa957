"""What is logged and said when an input fails."""

import logging
from contextlib import suppress

from delvebot._background import metrics
from delvebot._commands import authority, dispatch
from delvebot._commands.context import Visit
from delvebot._contracts.incoming import Incoming, Said
from delvebot._contracts.text import Typed
from delvebot._model.formats import Unreadable
from delvebot._service.tables import Clerk
from delvebot._store.keys import chat_name
from delvebot._tables import failures
from delvebot._words.matching import fold
from delvebot._words.wording import _

log = logging.getLogger(__name__)


async def explain(clerk: Clerk, visit: Visit, incoming: Incoming, error: Exception) -> None:
    where = chat_name(incoming.chat)
    if isinstance(error, Unreadable):
        log.warning("Leaving the table in %s alone: %s.", where, error, extra={"chat": where})
        why = _(
            "This table needs a newer bot or a missing game. I have left it untouched."
            " An admin can free the chat with {stop}.",
            stop=Typed("stop"),
        )
    else:
        log.error("Setting aside an input from %s.", where, exc_info=error, extra={"chat": where})
        metrics.SET_ASIDE.labels("input").inc()
        why = _("Something went wrong, and nothing was changed. The bot's log says what.")
    if isinstance(incoming, Said) and not dispatch.is_meant(visit, incoming):
        return
    with suppress(Exception):  # The next input tries again.
        visit.group = (await clerk.chats.look(visit.chat)).group.state  # For its language.
        if await _free_chat(clerk, visit, incoming):
            why = _("This chat is free again. Start a table with {new}.", new=Typed("new"))
    visit.refuse(why)


async def _free_chat(clerk: Clerk, visit: Visit, incoming: Incoming) -> bool:
    """Set a broken table aside, or at an admin's `stop` unlink one that cannot be read."""
    lookup = await clerk.chats.look(visit.chat)
    state = lookup.chat.state
    try:
        sitting = await clerk.sit(state.table) if state.table else None
    except Unreadable:
        stops = isinstance(incoming, Said) and fold(incoming.text) == "stop"
        if stops and await authority.is_admin(visit):
            state.table = ""
            return await clerk.chats.save(lookup)
    else:
        if sitting and failures.is_broken(sitting):
            await clerk.set_aside(state.table)
    return False
