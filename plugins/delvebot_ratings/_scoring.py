"""What a game's end means for a chat's ledger."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum

from delvebot import Ending
from delvebot_ratings._ledger import Clear, GameResults, Ledger, Standing
from delvebot_ratings._skill import rate
from delvebot_ratings._stored import digest


class Result(IntEnum):
    """How a game ended for one person, from worst to best.

    Leaving is the worst, whatever the computer that took over made of the seat.
    """

    LEFT = 0
    LOST = 1
    WON = 2


@dataclass(frozen=True, slots=True)
class Person:
    """Someone who played, and how the game ended for them."""

    name: str
    result: Result


def people(ending: Ending) -> dict[str, Person]:
    """Someone with several seats has the name of the first, and the result of the best."""
    found: dict[str, Person] = {}
    for seat in ending.seats:
        if seat.player:
            player = digest(seat.player)
            outcome = Result.WON if seat.won else Result.LOST
            result = outcome if seat.stayed else Result.LEFT
            first = found.get(player, Person(seat.name, result))
            found[player] = Person(first.name, max(first.result, result))
    return found


def enter(ledger: Ledger, ending: Ending, remembered: Collection[str], now: float) -> None:
    """Those who are not `remembered` count as opponents, and leave nothing behind."""
    if ending.id in ledger.counted:
        return
    ledger.trim(now)
    ledger.counted.append(ending.id)
    page = ledger.pages.pop(ending.game, GameResults())
    ledger.pages[ending.game] = page  # Last, as the newest.
    everyone = people(ending)
    standings = {p: page.standings.pop(p, Standing()) for p in remembered}
    page.standings |= standings
    for player, standing in standings.items():
        person = everyone[player]
        standing.name = person.name
        standing.last_ending = ending.id
        standing.last_played = int(now)
        if ending.stopped:
            standing.stopped += 1
        else:
            _tally(standing, person.result, alone=len(everyone) == 1)
    outcomes = set() if ending.stopped else {seat.won for seat in ending.seats}
    if outcomes == {True, False}:
        page.competitive = True
        results = [person.result for person in everyone.values()]
        _rate([standings.get(player, Standing()) for player in everyone], results)
    elif outcomes == {True}:
        winners = [player for player in remembered if everyone[player].result is Result.WON]
        _note_clear(page, ending, winners)
    ledger.trim(now)


def _tally(standing: Standing, result: Result, *, alone: bool) -> None:
    tally = standing.alone if alone else standing.together
    tally.played += 1
    tally.won += result is Result.WON
    standing.left += result is Result.LEFT
    if not alone:
        standing.streak = standing.streak + 1 if result is Result.WON else 0


def _rate(standings: list[Standing], results: list[Result]) -> None:
    if len(set(results)) < 2:  # One person, or a computer beat them all: nobody beat anybody.
        return
    skills = rate([standing.skill for standing in standings], results)
    for standing, skill in zip(standings, skills, strict=True):
        standing.change = skill.rating - standing.skill.rating
        standing.skill = skill
        standing.rated += 1


def _note_clear(page: GameResults, ending: Ending, party: list[str]) -> None:
    match ending.summary:
        case {"mission": str(mission), "difficulty": str(level), "rounds": int(rounds)} if party:
            old = [c for c in page.clears if (c.mission, c.difficulty) == (mission, level)]
            if all(rounds < clear.rounds for clear in old):
                computers = sum(not (seat.player and seat.stayed) for seat in ending.seats)
                page.clears = [clear for clear in page.clears if clear not in old]
                page.clears.append(Clear(mission, level, rounds, party, computers))
