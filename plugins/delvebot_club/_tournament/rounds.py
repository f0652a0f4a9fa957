"""Runs a tournament. Each step stores its change, and then does all that the stored state asks for.

So a step that is cut short or repeated does no harm.
"""

import time
from dataclasses import replace

from delvebot import Actions, Denied, Ending, Player, Storage, TablePlan, User, bold
from delvebot_club import _members
from delvebot_club._tournament import screens
from delvebot_club._tournament.bracket import FEWEST, TOURNAMENTS, Match, Tournament, goes_on
from delvebot_club._words import _

GAME = "welcome"

_ROUND_SECONDS = 2 * 3600
"""A table ends by its own clock. This is for one that has broken down."""
_FORGOTTEN = "?"


def round_deadline() -> float:
    return time.time() + _ROUND_SECONDS


async def carry_out(chat: str, tournament: Tournament, storage: Storage, actions: Actions) -> None:
    place = tournament.place
    if place is None:
        return
    number = len(tournament.rounds)
    if tournament.is_on:
        await actions.schedule(f"tournament {chat}", tournament.deadline)
    if tournament.champion in tournament.names:
        await _members.award(storage, Player(place.network, tournament.champion), "champion")
    if tournament.rounds:
        once = f"{tournament.id} {'over' if tournament.is_over else number}"
        await actions.post(once, place, screens.standings(tournament, calling=tournament.is_on))
    if tournament.rounds and tournament.is_on:
        for table, match in enumerate(tournament.rounds[-1]):
            if not match.is_over:
                await _open_table(
                    f"{number} {table} {tournament.id} {chat}", tournament, match, actions
                )


async def count(ending: Ending, storage: Storage, actions: Actions) -> None:
    _word, number, table, tournament_id, chat = ending.tag.split(" ", 4)

    def enter(tournament: Tournament) -> None:
        if tournament.id == tournament_id:
            match = tournament.rounds[int(number) - 1][int(table)]
            winner = goes_on(ending)
            tournament.settle(match, winner if winner in tournament.names else "", round_deadline())

    await carry_out(chat, await TOURNAMENTS.edit(storage, chat, enter), storage, actions)


async def keep_time(chat: str, storage: Storage, actions: Actions) -> None:
    def run_out(tournament: Tournament) -> None:
        if not tournament.is_on or time.time() < tournament.deadline:
            return
        if tournament.rounds:
            for match in list(tournament.rounds[-1]):
                tournament.settle(match, "", round_deadline())
        elif len(tournament.names) >= FEWEST:
            tournament.begin(round_deadline())
        else:
            tournament.is_over = True

    tournament = await TOURNAMENTS.edit(storage, chat, run_out)
    if tournament.place and tournament.is_over and not tournament.rounds:
        too_few = _("🎖 The tournament is off: it takes {fewest} people.", fewest=FEWEST)
        await actions.post(f"{tournament.id} over", tournament.place, too_few)
    await carry_out(chat, tournament, storage, actions)


async def forget(player: Player, chat: str, storage: Storage) -> None:
    def erase(tournament: Tournament) -> None:
        tournament.names.pop(player.id, None)
        for match in (match for matches in tournament.rounds for match in matches):
            match.players = [_FORGOTTEN if who == player.id else who for who in match.players]
            match.winner = "" if match.winner == player.id else match.winner

    await TOURNAMENTS.edit(storage, chat, erase)


async def _open_table(name: str, tournament: Tournament, match: Match, actions: Actions) -> None:
    assert tournament.place
    is_final = len(tournament.rounds[-1]) == 1
    heading = _("Final") if is_final else _("Round {n}", n=len(tournament.rounds))
    plan = TablePlan(
        game=GAME,
        chat=tournament.place,
        players=[
            User(who, tournament.names[who]) for who in match.players if who in tournament.names
        ],
        tag=f"tournament {name}",
        settings={"clock": "fast", "hints": False},
        intro=bold([_("🎖 Tournament"), " · ", heading]),
        refereed=True,
        in_private=not is_final,
    )
    if len(plan.players) < 2:
        return  # It has been opened already, or else its deadline settles it.
    try:
        await actions.open_table(name, plan)
    except Denied:
        await actions.open_table(name, replace(plan, in_private=True))
