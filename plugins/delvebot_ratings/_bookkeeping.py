"""Counts a game once in each chat, and forgets a player, though either may be cut short or overlap.

Only one key changes at a time, so the order matters. A game is first noted with its players and
chats. Then each ledger is written, and then each player's list of ledgers. Forgetting strikes a
player from the notes before anything else, and a game is only ever counted for whom its note names.
"""

import asyncio
import time
import zlib
from collections.abc import Mapping
from functools import partial

from msgspec import Struct

from delvebot import Ending, Player, Storage
from delvebot_ratings._ledger import DAYS_KEPT, LEDGERS, Ledger
from delvebot_ratings._scoring import enter, people
from delvebot_ratings._stored import DAY, Shelf, digest

MOST_CHATS = 100
MOST_NOTES = 50
_NOTEBOOKS = 32  # Few enough to read them all, and enough that games seldom wait for each other.


class Note(Struct, array_like=True):
    at: int
    players: list[str]
    chats: list[str]


class Notebook(Struct):
    notes: dict[str, Note] = {}
    """The latest endings, by id."""


class Haunts(Struct):
    chats: dict[str, str] = {}
    """The ledgers that have a player, oldest first, each with the last ending counted there."""


NOTEBOOKS = Shelf("recent", Notebook, 30)
# A ledger that is written on a standing's last day keeps it for as long again.
HAUNTS = Shelf("player", Haunts, 2 * DAYS_KEPT + 1)


async def count(ending: Ending, storage: Storage) -> None:
    now, notebook = time.time(), str(zlib.crc32(ending.id.encode()) % _NOTEBOOKS)
    whole = Note(int(now), list(people(ending)), [digest(chat) for chat in ending.chats])

    def jot(book: Notebook) -> None:
        fresh = [item for item in book.notes.items() if now - item[1].at < NOTEBOOKS.days * DAY]
        book.notes = dict(fresh if ending.id in dict(fresh) else fresh[1 - MOST_NOTES :])
        book.notes.setdefault(ending.id, whole)

    note = (await NOTEBOOKS.edit(storage, notebook, jot)).notes[ending.id]
    for chat in note.chats:
        change = partial(enter, ending=ending, remembered=note.players, now=now)
        ledger = await LEDGERS.edit(storage, chat, change)
        for player in ledger.players.intersection(note.players):
            await _add_haunt(storage, player, chat, ending.id)

    # Whoever was forgotten meanwhile may have been written back, now or before a crash.
    note = (await NOTEBOOKS.read(storage, notebook)).notes.get(ending.id, note)
    for chat in set(whole.chats) - set(note.chats):
        if (await LEDGERS.read(storage, chat)).counted in ([], [ending.id]):
            await _close(storage, chat, whole.players)
    for player in set(whole.players) - set(note.players):
        await _withdraw(storage, player, dict.fromkeys(whole.chats, ending.id), ending.id)


async def forget(who: Player, storage: Storage) -> None:
    player = digest(who)
    uncertain: dict[str, str] = {}  # A crash may have kept these out of the player's own list.
    company: list[str] = []

    def strike(book: Notebook) -> None:
        for note in book.notes.values():
            if player in note.chats:
                note.chats.remove(player)
                company.extend(note.players)
            if player in note.players:
                note.players.remove(player)
                uncertain.update(dict.fromkeys(note.chats, ""))

    await asyncio.gather(*(NOTEBOOKS.edit(storage, str(n), strike) for n in range(_NOTEBOOKS)))
    await _close(storage, player, company)
    await _withdraw(storage, player, uncertain | (await HAUNTS.read(storage, player)).chats)


async def _add_haunt(storage: Storage, player: str, chat: str, ending: str) -> None:
    def add(haunts: Haunts) -> None:
        haunts.chats.pop(chat, None)
        haunts.chats[chat] = ending

    chats = (await HAUNTS.edit(storage, player, add)).chats
    if oldest := dict(list(chats.items())[:-MOST_CHATS]):
        await _withdraw(storage, player, oldest)  # A ledger that is not listed cannot be erased.


async def _withdraw(
    storage: Storage, player: str, chats: Mapping[str, str], only: str | None = None
) -> None:
    """Take a player out of these ledgers; with `only`, where that ending was their last."""

    def erase(ledger: Ledger) -> None:
        ledger.erase(player, only)
        ledger.trim(time.time())

    def unlist(haunts: Haunts) -> None:
        haunts.chats = {c: last for c, last in haunts.chats.items() if chats.get(c) != last}

    edits = (LEDGERS.edit(storage, chat, erase) for chat in chats)
    for outcome in await asyncio.gather(*edits, return_exceptions=True):
        if isinstance(outcome, BaseException):  # Only now, so that the other ledgers are done.
            raise outcome
    await HAUNTS.edit(storage, player, unlist)


async def _close(storage: Storage, chat: str, company: list[str]) -> None:
    """A private chat is known by its player's digest, so its ledger goes, and all mention of it."""

    def empty(ledger: Ledger) -> None:
        ledger.pages, ledger.counted = {}, []

    for player in (await LEDGERS.read(storage, chat)).players.union(company):
        await HAUNTS.edit(storage, player, lambda haunts: haunts.chats.pop(chat, None))
    await LEDGERS.edit(storage, chat, empty)
