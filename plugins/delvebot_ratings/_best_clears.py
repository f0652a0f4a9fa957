"""Tells a chat, on a game's last board, that it has beaten its best clear."""

import time

from delvebot import Chat, Ending, Storage, Text, UnreadableValue
from delvebot_ratings._ledger import LEDGERS, GameResults
from delvebot_ratings._scoring import enter, people
from delvebot_ratings._stored import digest
from delvebot_ratings._words import _, ngettext


async def remark(ending: Ending, chat: Chat, storage: Storage) -> "Text | None":
    """It enters the game in a copy of the ledger, and sees what that changes."""
    if not all(seat.won for seat in ending.seats):
        return None
    try:
        ledger = await LEDGERS.read(storage, digest(chat))
    except UnreadableValue:
        return None
    before = list(ledger.pages.get(ending.game, GameResults()).clears)
    enter(ledger, ending, people(ending), time.time())
    new = [c for c in ledger.pages.get(ending.game, GameResults()).clears if c not in before]
    if not new:
        return None
    best = new[0]
    beaten = [c for c in before if (c.mission, c.difficulty) == (best.mission, best.difficulty)]
    if not beaten:
        return _("🥇 This chat's first clear of it!")
    return ngettext(
        "🥇 A new best for this chat: {n} round, down from {old}!",
        "🥇 A new best for this chat: {n} rounds, down from {old}!",
        best.rounds,
        old=beaten[0].rounds,
    )
