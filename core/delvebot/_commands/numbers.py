"""A typed number, on a network whose choices are numbered lines."""

from delvebot._commands.context import STALE, CommandContext, Refusal
from delvebot._contracts.incoming import Chat
from delvebot._model.posts import Prompt
from delvebot._model.table import private_chat
from delvebot._store.keys import table_shard
from delvebot._store.outbox import Queue


def is_expected(context: CommandContext) -> bool:
    """A bare number is talk, unless the table is waiting for its sender."""
    session = context.session
    if session is None or context.sender is None or context.can.buttons:
        return False
    if session.table.paused:
        return context.player in session.table.members
    return session.table.phase == "lobby" or session.awaits(context.player)


async def answered_prompt(context: CommandContext, sent_at: float) -> Prompt:
    """This chat's choices. If they are stale, the last that the sender was shown elsewhere."""
    table = context.at_table().table
    seats = [table.seats[seat] for seat in context.my_seats]
    prompt = await _shown_in(context, context.chat)
    if prompt is None or any(prompt.step < seat.prompt for seat in seats):
        chats = {private_chat(context.player), *(seat.chat for seat in seats if seat.chat)}
        shown = [prompt, *[await _shown_in(context, chat) for chat in chats]]
        prompt = max(filter(None, shown), key=lambda p: (p.step, -p.shown_at), default=None)
    if prompt is None or prompt.shown_at > sent_at:
        raise Refusal(STALE)
    return prompt


async def _shown_in(context: CommandContext, chat: Chat) -> Prompt | None:
    table = context.at_table().table
    delivered = await context.outbox.delivered(Queue(table_shard(table.id), chat))
    prompt = delivered.prompt
    return prompt if prompt and prompt.table == table.id else None
