"""What is logged and said when an input fails."""

import logging
from contextlib import suppress

from delvebot._background import metrics
from delvebot._commands import authority, dispatch
from delvebot._commands.context import CommandContext
from delvebot._contracts.incoming import Incoming, Said
from delvebot._contracts.text import Typed
from delvebot._model.formats import Unreadable
from delvebot._service.tables import TableService
from delvebot._store.keys import chat_name
from delvebot._tables import broken
from delvebot._words.matching import fold
from delvebot._words.wording import _

log = logging.getLogger(__name__)


async def explain(
    service: TableService, context: CommandContext, incoming: Incoming, error: Exception
) -> None:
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
    if isinstance(incoming, Said) and not dispatch.is_for_a_bot(context, incoming):
        return
    with suppress(Exception):  # The next input tries again.
        context.group = (await context.chats.look(context.chat)).group.state  # For its language.
        if await _free_chat(service, context, incoming):
            why = _("This chat is free again. Start a table with {new}.", new=Typed("new"))
    context.refuse(why)


async def _free_chat(service: TableService, context: CommandContext, incoming: Incoming) -> bool:
    """Set a broken table aside, or at an admin's `stop` unlink one that cannot be read."""
    lookup = await context.chats.look(context.chat)
    state = lookup.chat.state
    try:
        session = await service.load(state.table)
    except Unreadable:
        stops = isinstance(incoming, Said) and fold(incoming.text) == "stop"
        if stops and await authority.is_admin(context):
            state.table = ""
            return await context.chats.save(lookup)
    else:
        if session and broken.is_broken(session):
            await service.set_aside(state.table)
    return False
