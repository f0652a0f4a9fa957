"""What people say to open, join, begin and call off a tournament."""

import time
import zlib

from delvebot import Chat, Command, Reply, Request, Text, Typed
from delvebot_club import _members
from delvebot_club._members import key_of, sender_of
from delvebot_club._tournament import entrants, news, rounds, screens
from delvebot_club._tournament.bracket import FEWEST, MOST, TOURNAMENTS, Guest, Tournament
from delvebot_club._words import _


async def _tournament(request: Request) -> "Text | Reply":
    if request.chat.private:
        return _("That is for a group: say it there.")
    if rounds.GAME not in request.games:
        return _("A tournament needs Welcome to the Dungeon, which is not installed here.")
    step = {"join": _join, "leave": _leave, "begin": _begin, "stop": _stop}.get(
        request.words.lower()
    )
    home, tournament = await _find(request)
    if step is None:
        return await _open(request, home)
    if not tournament.is_on:
        return _brief(
            _("No tournament is on. Open one with {command}.", command=Typed("tournament"))
        )
    return await step(request, home, tournament)


async def _find(request: Request) -> tuple[Chat, Tournament]:
    """The one that is on, and the chat that keeps it. Of two, a chat goes on with its own."""
    for chat in request.community:
        tournament = await TOURNAMENTS.read(request.storage, key_of(chat))
        if tournament.is_on:
            return chat, tournament
    return request.chat, Tournament()


async def _open(request: Request, home: Chat) -> "Text | Reply":
    """Or, if one is on, show it."""
    new_id = f"{zlib.crc32(request.id.encode()):08x}"
    at_home = home == request.chat

    def open_new(tournament: Tournament) -> None:
        if at_home and not tournament.is_on and tournament.id != new_id:
            tournament.id = new_id
            tournament.place = request.place
            tournament.names = {request.user.id: request.user.name}
            tournament.guests = {}
            tournament.gone = []
            tournament.rounds = []
            tournament.deadline = time.time() + 60 * screens.JOINING_MINUTES
            tournament.is_over = False

    await _members.note_chat(request.storage, sender_of(request), request.chat)
    tournament = await TOURNAMENTS.edit(request.storage, key_of(home), open_new)
    await rounds.carry_out(key_of(home), tournament, request.storage, request.actions)
    if tournament.rounds:
        return screens.standings(tournament, at_home=at_home)
    invitation = screens.invitation(tournament)
    if tournament.id == new_id:
        await news.tell_linked(f"{new_id} open", tournament, invitation, request.actions)
    return invitation


async def _join(request: Request, home: Chat, _seen: Tournament) -> Reply:
    player = sender_of(request)
    is_guest = home != request.chat
    if is_guest and await entrants.is_banned(player, home, request.actions):
        return _brief(_("You are banned from the chat that holds this tournament."))

    def enter(tournament: Tournament) -> None:
        key = tournament.key(player)
        if tournament.is_joining and len(tournament.names) < MOST and key not in tournament.names:
            tournament.names[key] = request.user.name
            if is_guest:
                tournament.guests[key] = Guest(player.id, request.chat, request.place)

    await _members.note_chat(request.storage, player, home)
    tournament = await TOURNAMENTS.edit(request.storage, key_of(home), enter)
    key = tournament.key(player)
    if key not in tournament.names or key in tournament.gone:
        return _brief(_("This tournament has begun, or is full."))
    entered = len(tournament.names)
    return _brief(
        _(
            "You are in, which makes {n}. To withdraw: {command}",
            n=entered,
            command=Typed("tournament leave"),
        )
    )


async def _leave(request: Request, home: Chat, seen: Tournament) -> Reply:
    key = seen.key(sender_of(request))

    def withdraw(tournament: Tournament) -> None:
        if tournament.is_joining:
            tournament.withdraw(key)

    tournament = await TOURNAMENTS.edit(request.storage, key_of(home), withdraw)
    if key in tournament.names and key not in tournament.gone:
        return _brief(_("It has begun. Say {command} at your table.", command=Typed("leave")))
    return _brief(_("You are not in the tournament now."))


async def _begin(request: Request, home: Chat, seen: Tournament) -> "Text | Reply":
    if not await _has_the_say(request, seen):
        return _brief(_("Only its organiser or an admin can do that."))

    def begin(tournament: Tournament) -> None:
        tournament.withdraw_unlinked(request.community)
        if tournament.is_joining and len(tournament.names) >= FEWEST:
            tournament.begin(rounds.round_deadline())

    tournament = await TOURNAMENTS.edit(request.storage, key_of(home), begin)
    if not tournament.rounds:
        return _brief(
            _("It takes {fewest} people, and has {n}.", fewest=FEWEST, n=len(tournament.names))
        )
    await rounds.carry_out(key_of(home), tournament, request.storage, request.actions)
    return ""


async def _stop(request: Request, home: Chat, seen: Tournament) -> "Text | Reply":
    if not await _has_the_say(request, seen):
        return _brief(_("Only its organiser or an admin can do that."))

    def stop(tournament: Tournament) -> None:
        tournament.is_over |= tournament.id == seen.id

    await TOURNAMENTS.edit(request.storage, key_of(home), stop)
    await request.actions.schedule(f"tournament {key_of(home)}", None)
    called_off = _("🎖 The tournament is called off.")
    await news.tell_all(f"{seen.id} over", seen, called_off, request.actions)
    return ""


async def _has_the_say(request: Request, tournament: Tournament) -> bool:
    is_organiser = tournament.key(sender_of(request)) == next(iter(tournament.names), None)
    return is_organiser or await request.actions.is_admin(request.place, request.user.id)


def _brief(text: Text) -> Reply:
    return Reply(text, brief=True)


COMMAND = Command(
    "tournament", _("Hold a knockout for 5 to 32 people"), _tournament, if_taken="yield"
)
