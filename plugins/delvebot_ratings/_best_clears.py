"""Tells a chat, on a game's last board, that it has beaten its best clear."""

from delvebot import Chat, Ending, Storage, Text, UnreadableValue
from delvebot_ratings._community import pages_of
from delvebot_ratings._ledger import GameResults
from delvebot_ratings._scoring import clear_of, people
from delvebot_ratings._words import _, ngettext


async def remark(ending: Ending, chat: Chat, storage: Storage) -> "Text | None":
    """A chat that was only invited to the table is told nothing, as the game is not its own."""
    clear = clear_of(ending, people(ending))
    if clear is None or chat not in ending.community:
        return None
    try:
        pages = await pages_of(ending.community, storage)
    except UnreadableValue:
        return None
    held = pages.get(ending.game, GameResults()).clear_like(clear)
    if held is None:
        return _("🥇 This chat's first clear of it!")
    if held.rounds <= clear.rounds:
        return None
    return ngettext(
        "🥇 A new best for this chat: {n} round, down from {old}!",
        "🥇 A new best for this chat: {n} rounds, down from {old}!",
        clear.rounds,
        old=held.rounds,
    )
