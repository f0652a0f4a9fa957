"""Runs a tournament. Each step stores its change, and then does all that the stored state asks for.

So a step that is cut short or repeated does no harm.
"""

import time
from collections import defaultdict
from dataclasses import replace

from delvebot import Actions, Chat, Denied, Ending, Storage, TablePlan, User, bold
from delvebot_club import _members
from delvebot_club._tournament import news
from delvebot_club._tournament.bracket import FEWEST, TOURNAMENTS, Match, Tournament
from delvebot_club._words import _

GAME = "welcome"

_ROUND_SECONDS = 2 * 3600
"""A table ends by its own clock. This is for one that has broken down."""


def round_deadline() -> float:
    return time.time() + _ROUND_SECONDS


async def carry_out(chat: str, tournament: Tournament, storage: Storage, actions: Actions) -> None:
    number = len(tournament.rounds)
    if tournament.is_on:
        await actions.schedule(f"tournament {chat}", tournament.deadline)
    if tournament.champion in tournament.names:
        await _members.award(storage, tournament.player(tournament.champion), "champion")
    if tournament.rounds:
        await news.tell_standings(tournament, actions)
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
            tournament.settle(match, tournament.goes_on(ending), round_deadline())

    await carry_out(chat, await TOURNAMENTS.edit(storage, chat, enter), storage, actions)


async def keep_time(chat: str, storage: Storage, actions: Actions) -> None:
    place = (await TOURNAMENTS.read(storage, chat)).place
    community = await actions.community(place) if place else ()

    def run_out(tournament: Tournament) -> None:
        if not tournament.is_on or time.time() < tournament.deadline:
            return
        tournament.withdraw_unlinked(community)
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
        await news.tell_all(f"{tournament.id} over", tournament, too_few, actions)
    await carry_out(chat, tournament, storage, actions)


async def _open_table(name: str, tournament: Tournament, match: Match, actions: Actions) -> None:
    assert tournament.place
    is_final = len(tournament.rounds[-1]) == 1
    heading = _("Final") if is_final else _("Round {n}", n=len(tournament.rounds))
    players: list[User] = []
    guests = defaultdict[Chat, list[User]](list)
    seated = [key for key in match.players if key in tournament.names]
    for key in seated:
        if guest := tournament.guests.get(key):
            guests[guest.place].append(User(guest.id, tournament.names[key]))
        else:
            players.append(User(key, tournament.names[key]))
    plan = TablePlan(
        game=GAME,
        chat=tournament.place,
        players=players,
        linked_players=dict(guests),
        tag=f"tournament {name}",
        settings={"clock": "fast", "hints": False},
        intro=bold([_("🎖 Tournament"), " · ", heading]),
        refereed=True,
        in_private=not is_final,
    )
    if len(seated) < 2:
        return  # It has been opened already, or else its deadline settles it.
    try:
        await actions.open_table(name, plan)
    except Denied:
        await actions.open_table(name, replace(plan, in_private=True))
