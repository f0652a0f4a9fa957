"""A typed number, on a network whose choices are numbered lines."""

from delvebot._commands.context import STALE, CommandContext, Refusal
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
    """The last choices that the sender was shown, in the group or in private."""
    table = context.at_table().table
    chats = {context.chat, private_chat(context.player)}
    chats |= {chat for seat in context.my_seats if (chat := table.seats[seat].chat)}
    shard = table_shard(table.id)
    shown = [(await context.outbox.delivered(Queue(shard, chat))).prompt for chat in chats]
    prompts = [prompt for prompt in shown if prompt and prompt.table == table.id]
    prompt = max(prompts, key=lambda prompt: (prompt.step, -prompt.shown_at), default=None)
    if prompt is None or prompt.shown_at > sent_at:
        raise Refusal(STALE)
    return prompt
