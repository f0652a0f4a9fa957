"""Counts a game once at its home, and forgets a player, though either may be cut short or overlap.

Only one key changes at a time, so the order matters. A game is first noted with its players and
chats. Then each ledger is written, and then each player's list of ledgers. Forgetting strikes a
player from the notes before anything else, and a game is only ever counted for whom its note names.
"""

import asyncio
import time
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial

from msgspec import Struct

from delvebot import Chat, Ending, Player, Storage, StoredKind, UnreadableValue
from delvebot_ratings._community import pages_of
from delvebot_ratings._ledger import DAYS_KEPT, LEDGERS, GameResults, Ledger
from delvebot_ratings._scoring import enter, people
from delvebot_ratings._stored import DAY, digest

MOST_CHATS = 100
MOST_NOTES = 50
_BUCKETS = 32  # Few enough to read them all, and enough that games seldom wait for each other.


class EndingNote(Struct, array_like=True):
    """When a game ended, and the players and chats that it counts for."""

    at: int
    players: list[str]
    chats: list[str]


class RecentEndings(Struct):
    """One bucket of the notes on games that ended lately."""

    notes: dict[str, EndingNote] = {}
    """The latest endings, by id."""


class PlayerChats(Struct):
    """The chats that have a player's results, so that they can be erased."""

    chats: dict[str, str] = {}
    """The ledgers that have a player, oldest first, each with the last ending counted there."""


RECENT_ENDINGS = StoredKind("recent", RecentEndings, 30)
# A ledger that is written on a standing's last day keeps it for as long again.
PLAYER_CHATS = StoredKind("player", PlayerChats, 2 * DAYS_KEPT + 1)


async def count(ending: Ending, storage: Storage) -> None:
    now = time.time()
    bucket = str(zlib.crc32(ending.id.encode()) % _BUCKETS)
    whole = EndingNote(int(now), list(people(ending)), [digest(chat) for chat in ending.chats])

    def add_note(recent: RecentEndings) -> None:
        fresh = [
            item for item in recent.notes.items() if now - item[1].at < RECENT_ENDINGS.days * DAY
        ]
        if ending.id not in dict(fresh):
            fresh = fresh[1 - MOST_NOTES :]  # Room for one more.
        recent.notes = dict(fresh)
        recent.notes.setdefault(ending.id, whole)

    note = (await RECENT_ENDINGS.edit(storage, bucket, add_note)).notes[ending.id]
    linked = (await pages_of(ending.linked, storage)).get(ending.game, GameResults())
    for chat in note.chats:
        change = partial(enter, linked=linked, ending=ending, remembered=note.players, now=now)
        ledger = await LEDGERS.edit(storage, chat, change)
        for player in ledger.players.intersection(note.players):
            await _list_chat(storage, player, chat, ending.id)

    # Whoever was forgotten meanwhile may have been written back, now or before a crash.
    note = (await RECENT_ENDINGS.read(storage, bucket)).notes.get(ending.id, note)
    for chat in set(whole.chats) - set(note.chats):
        if (await LEDGERS.read(storage, chat)).counted in ([], [ending.id]):
            await _erase_private_chat(storage, chat, whole.players)
    for player in set(whole.players) - set(note.players):
        await _withdraw(storage, player, dict.fromkeys(whole.chats, ending.id), ending.id)


async def rename(who: Player, name: str, chats: Iterable[Chat], storage: Storage) -> None:
    """Only in the community that has seen the name: a person may go by another elsewhere."""
    player = digest(who)
    with suppress(UnreadableValue):  # `top` says so.
        listed = (await PLAYER_CHATS.read(storage, player)).chats
        for chat in listed.keys() & map(digest, chats):
            await LEDGERS.edit(storage, chat, lambda ledger: ledger.rename(player, name))


async def forget(who: Player, storage: Storage) -> None:
    player = digest(who)
    uncertain: dict[str, str] = {}  # A crash may have kept these out of the player's own list.
    other_players: list[str] = []

    def remove_player(recent: RecentEndings) -> None:
        for note in recent.notes.values():
            if player in note.chats:
                note.chats.remove(player)
                other_players.extend(note.players)
            if player in note.players:
                note.players.remove(player)
                uncertain.update(dict.fromkeys(note.chats, ""))

    await asyncio.gather(
        *(RECENT_ENDINGS.edit(storage, str(n), remove_player) for n in range(_BUCKETS))
    )
    await _erase_private_chat(storage, player, other_players)
    await _withdraw(storage, player, uncertain | (await PLAYER_CHATS.read(storage, player)).chats)


async def _list_chat(storage: Storage, player: str, chat: str, ending: str) -> None:
    def add(listed: PlayerChats) -> None:
        listed.chats.pop(chat, None)
        listed.chats[chat] = ending

    chats = (await PLAYER_CHATS.edit(storage, player, add)).chats
    if oldest := dict(list(chats.items())[:-MOST_CHATS]):
        await _withdraw(storage, player, oldest)  # A ledger that is not listed cannot be erased.


async def _withdraw(
    storage: Storage, player: str, chats: Mapping[str, str], only: str | None = None
) -> None:
    """Take a player out of these ledgers; with `only`, where that ending was their last."""

    def erase(ledger: Ledger) -> None:
        ledger.erase(player, only)
        ledger.trim(time.time())

    def unlist(listed: PlayerChats) -> None:
        listed.chats = {c: last for c, last in listed.chats.items() if chats.get(c) != last}

    edits = (LEDGERS.edit(storage, chat, erase) for chat in chats)
    for outcome in await asyncio.gather(*edits, return_exceptions=True):
        if isinstance(outcome, BaseException):  # Only now, so that the other ledgers are done.
            raise outcome
    await PLAYER_CHATS.edit(storage, player, unlist)


async def _erase_private_chat(storage: Storage, chat: str, other_players: list[str]) -> None:
    """A private chat is known by its player's digest, so its ledger goes, and all mention of it."""

    def empty(ledger: Ledger) -> None:
        ledger.pages = {}
        ledger.counted = []

    for player in (await LEDGERS.read(storage, chat)).players.union(other_players):
        await PLAYER_CHATS.edit(storage, player, lambda listed: listed.chats.pop(chat, None))
    await LEDGERS.edit(storage, chat, empty)
