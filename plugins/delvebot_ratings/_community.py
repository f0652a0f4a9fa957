"""Linked chats' ledgers, read as one. Each game is in its home's alone, so they add up."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence

from delvebot import Chat, Storage
from delvebot_ratings._ledger import LEDGERS, Clear, GameResults, Ledger, Standing, Tally
from delvebot_ratings._skill import combined
from delvebot_ratings._stored import digest


async def ledgers_of(chats: Iterable[Chat], storage: Storage) -> dict[str, Ledger]:
    """By their keys, in an order that is the same whichever of the chats asks."""
    keys = sorted(map(digest, chats))
    ledgers = await asyncio.gather(*(LEDGERS.read(storage, key) for key in keys))
    for ledger in ledgers:
        ledger.trim(time.time())
    return dict(zip(keys, ledgers, strict=True))


async def pages_of(chats: Iterable[Chat], storage: Storage) -> dict[str, GameResults]:
    return merged((await ledgers_of(chats, storage)).values())


def merged(ledgers: Iterable[Ledger]) -> dict[str, GameResults]:
    """Each game's results, with the game that was played last at the end."""
    parts = defaultdict[str, list[GameResults]](list)
    for ledger in ledgers:
        for game, page in ledger.pages.items():
            parts[game].append(page)
    pages = {game: _merged_page(each) for game, each in parts.items()}
    return dict(sorted(pages.items(), key=lambda item: _last_played(item[1])))


def merged_standing(parts: Sequence[Standing]) -> Standing:
    """What cannot be added up is carried from game to game, so the newest part has it."""
    newest = max(parts, key=lambda part: part.last_played)
    medals = [part.medal for part in parts if part.medal]
    return Standing(
        name=newest.name,
        last_played=newest.last_played,
        together=_sum([part.together for part in parts]),
        alone=_sum([part.alone for part in parts]),
        streak=newest.streak,
        left=sum(part.left for part in parts),
        stopped=sum(part.stopped for part in parts),
        rated=sum(part.rated for part in parts),
        skill=combined([part.skill for part in parts]),
        change=newest.change,
        medal=max(medals, key=lambda medal: medal.at, default=None),
    )


def _merged_page(pages: Sequence[GameResults]) -> GameResults:
    parts = defaultdict[str, list[Standing]](list)
    for page in pages:
        for player, standing in page.standings.items():
            parts[player].append(standing)
    return GameResults(
        {player: merged_standing(each) for player, each in parts.items()},
        _best([clear for page in sorted(pages, key=_last_played) for clear in page.clears]),
        any(page.competitive for page in pages),
    )


def _best(clears: Sequence[Clear]) -> list[Clear]:
    best: dict[tuple[str, str], Clear] = {}
    for clear in clears:
        held = best.setdefault((clear.mission, clear.difficulty), clear)
        if clear.rounds < held.rounds:
            del best[clear.mission, clear.difficulty]  # It goes last, as the newer.
            best[clear.mission, clear.difficulty] = clear
    return list(best.values())


def _sum(tallies: Sequence[Tally]) -> Tally:
    return Tally(sum(each.played for each in tallies), sum(each.won for each in tallies))


def _last_played(page: GameResults) -> int:
    return max((standing.last_played for standing in page.standings.values()), default=0)
