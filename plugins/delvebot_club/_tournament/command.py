"""What people say to open, join, begin and call off a tournament."""

import time
import zlib

from delvebot import Command, Reply, Request, Text, Typed
from delvebot_club import _members
from delvebot_club._members import key_of, sender_of
from delvebot_club._tournament import rounds, screens
from delvebot_club._tournament.bracket import FEWEST, MOST, TOURNAMENTS, Tournament
from delvebot_club._words import _


async def _tournament(request: Request) -> "Text | Reply":
    if request.chat.private:
        return _("That is for a group: say it there.")
    if rounds.GAME not in request.games:
        return _("A tournament needs Welcome to the Dungeon, which is not installed here.")
    step = {"join": _join, "leave": _leave, "begin": _begin, "stop": _stop}.get(
        request.words.lower()
    )
    tournament = await TOURNAMENTS.read(request.storage, key_of(request.chat))
    if step is None:
        return await _open(request)
    if not tournament.is_on:
        return _brief(
            _("No tournament is on. Open one with {command}.", command=Typed("tournament"))
        )
    return await step(request, tournament)


async def _open(request: Request) -> "Text | Reply":
    """Or, if one is on, show it."""
    new_id = f"{zlib.crc32(request.id.encode()):08x}"

    def open_new(tournament: Tournament) -> None:
        if not tournament.is_on and tournament.id != new_id:
            tournament.id = new_id
            tournament.place = request.place
            tournament.names = {request.user.id: request.user.name}
            tournament.rounds = []
            tournament.deadline = time.time() + 60 * screens.JOINING_MINUTES
            tournament.is_over = False

    await _members.note_chat(request.storage, sender_of(request), request.chat)
    chat = key_of(request.chat)
    tournament = await TOURNAMENTS.edit(request.storage, chat, open_new)
    await rounds.carry_out(chat, tournament, request.storage, request.actions)
    return screens.standings(tournament) if tournament.rounds else screens.invitation(tournament)


async def _join(request: Request, _seen: Tournament) -> Reply:
    user = request.user

    def enter(tournament: Tournament) -> None:
        if tournament.is_joining and len(tournament.names) < MOST:
            tournament.names[user.id] = user.name

    await _members.note_chat(request.storage, sender_of(request), request.chat)
    tournament = await TOURNAMENTS.edit(request.storage, key_of(request.chat), enter)
    if user.id not in tournament.names:
        return _brief(_("This tournament has begun, or is full."))
    entered = len(tournament.names)
    return _brief(
        _(
            "You are in, which makes {n}. To withdraw: {command}",
            n=entered,
            command=Typed("tournament leave"),
        )
    )


async def _leave(request: Request, _seen: Tournament) -> Reply:
    def withdraw(tournament: Tournament) -> None:
        if tournament.is_joining:
            tournament.names.pop(request.user.id, None)

    tournament = await TOURNAMENTS.edit(request.storage, key_of(request.chat), withdraw)
    if request.user.id in tournament.names:
        return _brief(_("It has begun. Say {command} at your table.", command=Typed("leave")))
    return _brief(_("You are not in the tournament now."))


async def _begin(request: Request, seen: Tournament) -> "Text | Reply":
    if not await _has_the_say(request, seen):
        return _brief(_("Only its organiser or an admin can do that."))

    def begin(tournament: Tournament) -> None:
        if tournament.is_joining and len(tournament.names) >= FEWEST:
            tournament.begin(rounds.round_deadline())

    chat = key_of(request.chat)
    tournament = await TOURNAMENTS.edit(request.storage, chat, begin)
    if not tournament.rounds:
        return _brief(
            _("It takes {fewest} people, and has {n}.", fewest=FEWEST, n=len(tournament.names))
        )
    await rounds.carry_out(chat, tournament, request.storage, request.actions)
    return ""


async def _stop(request: Request, seen: Tournament) -> "Text | Reply":
    if not await _has_the_say(request, seen):
        return _brief(_("Only its organiser or an admin can do that."))

    def stop(tournament: Tournament) -> None:
        tournament.is_over |= tournament.id == seen.id

    chat = key_of(request.chat)
    await TOURNAMENTS.edit(request.storage, chat, stop)
    await request.actions.schedule(f"tournament {chat}", None)
    await request.actions.post(
        f"{seen.id} over", request.place, _("🎖 The tournament is called off.")
    )
    return ""


async def _has_the_say(request: Request, tournament: Tournament) -> bool:
    is_organiser = request.user.id == next(iter(tournament.names), None)
    return is_organiser or await request.actions.is_admin(request.place, request.user.id)


def _brief(text: Text) -> Reply:
    return Reply(text, brief=True)


COMMAND = Command(
    "tournament", _("Hold a knockout for 5 to 32 people"), _tournament, if_taken="yield"
)
