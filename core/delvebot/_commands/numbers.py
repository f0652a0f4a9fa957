"""A typed number. It means what the newest board in its own chat says, or nothing."""

import asyncio
import time

from delvebot._commands.context import STALE, CommandContext, Refusal
from delvebot._commands.hidden_hands import has_onlookers
from delvebot._commands.moves import require_open_choice, whose_turn
from delvebot._contracts.text import Text, Typed, join
from delvebot._model.buttons import Tap
from delvebot._model.posts import Prompt
from delvebot._store.keys import table_shard
from delvebot._store.outbox import Queue, Shown
from delvebot._tables import phases
from delvebot._tables.secrets import moves_to_type
from delvebot._words.wording import _

_SENDING_SECONDS = 3
_POLL_SECONDS = 0.01


def is_expected(context: CommandContext) -> bool:
    """A bare number is talk, unless the table is waiting for its sender."""
    session = context.session
    if session is None or context.sender is None or context.can.buttons:
        return False
    if phases.hides_from(session, context.chat):
        return False
    if session.table.paused:
        return context.player in session.table.members
    return session.table.phase == "lobby" or session.awaits(context.player)


async def choice_for(
    context: CommandContext, number: int, sent_at: float, *, meant: bool
) -> Tap | None:
    """None for what may well be talk. `meant` is for a message that is surely for the bot."""
    require_open_choice(context, context.at_table())
    table = context.at_table().table
    queue = Queue(table_shard(table.id), context.chat)
    shown = await _once_sent(context, queue)
    prompt = shown.delivered.prompt_of(table.id)
    if prompt is None or _is_outdated(context, prompt):
        raise Refusal(await _where_to_look(context, queue))
    if shown.is_sending or prompt.shown_at > sent_at:
        raise Refusal(STALE)
    tap = Tap.parse(prompt.data[number - 1]) if 0 < number <= len(prompt.data) else None
    if tap and shown.talk and not meant:
        raise Refusal(_("If that was your move, type {move}.", move=Typed(str(number))))
    if tap is None and (meant or (0 < number <= len(prompt.data) and not shown.talk)):
        raise Refusal(_no_such_number(context, prompt, number))
    return tap


async def _once_sent(context: CommandContext, queue: Queue) -> Shown:
    """A quick player can answer a board before its sending has been noted."""
    deadline = time.monotonic() + _SENDING_SECONDS
    while True:
        shown = await context.outbox.shown(queue)
        if not shown.is_sending or time.monotonic() > deadline:
            return shown
        await asyncio.sleep(_POLL_SECONDS)


def _is_outdated(context: CommandContext, prompt: Prompt) -> bool:
    session = context.at_table()
    awaited = [seat for seat in context.my_seats if seat in session.awaited]
    return bool(awaited) and all(prompt.step < session.table.seats[seat].prompt for seat in awaited)


async def _where_to_look(context: CommandContext, queue: Queue) -> Text:
    session = context.at_table()
    if await context.outbox.has_board_waiting(queue):
        return STALE
    if session.awaited and not session.awaits(context.player):
        return whose_turn(session)
    asking = _("To get them here, type {board}.", board=Typed("board"))
    if context.chat.private:
        return join(" ", [_("Your choices are not on the last board here."), asking])
    if session.has_secret_moves:
        return _in_private()
    awaited = [seat for seat in context.my_seats if seat in session.awaited]
    typing = moves_to_type(session, awaited[0]) if awaited else None
    return join(" ", [_("Your choices are in our private chat."), asking, typing])


def _no_such_number(context: CommandContext, prompt: Prompt, number: int) -> Text:
    if has_onlookers(context) and context.at_table().awaits(context.player):
        return _in_private()
    if not prompt.data:
        return whose_turn(context.at_table())
    if 0 < number <= len(prompt.data):
        return _("The newest board has no choice {number}.", number=number)
    return _("The choices go from 1 to {most}.", most=len(prompt.data))


def _in_private() -> Text:
    return _("Type that number in our private chat. {me} sends your choices again.", me=Typed("me"))
