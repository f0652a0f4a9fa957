"""`daily`: one generated dungeon a day, of which each player's first try counts."""

from copy import copy
from functools import partial

from delvebot import (
    Command,
    Ending,
    Player,
    Reply,
    Request,
    Score,
    Storage,
    TablePlan,
    Text,
    Typed,
    lines,
    paragraphs,
)
from delvebot_club import _members, _morning
from delvebot_club._dungeon_of_the_day import (
    DAYS_KEPT,
    PLAY,
    leaderboard,
    leaders,
    points,
    scores_in,
    seed_of,
    title,
    to_share,
    today,
)
from delvebot_club._members import Member, Try, key_of, people_of, sender_of, stayers_of
from delvebot_club._words import _

_WEEK = 7


async def _daily(request: Request) -> "Text | Reply":
    word, _space, rest = request.words.lower().partition(" ")
    if word == "play":
        await _open_table(request)
        return ""
    if word in ("on", "off"):
        return await _morning.change(request, wanted=word == "on", hour=rest)
    return await _card(request)


async def _open_table(request: Request) -> None:
    day = today()
    plan = TablePlan(
        game="super-fantasy",
        chat=request.place,
        players=[request.user],
        tag=f"daily {day}",
        options={"mission": "random"},
        settings={"hints": False},
        content={"seed": seed_of(day)},
        intro=lines(title(day), _("Each player's first try counts, even if it is stopped.")),
        onward="daily",
    )
    await request.actions.open_table(request.id, plan)


async def _card(request: Request) -> Reply:
    """Asking brings a try from another chat to this one's leaderboard."""
    day = today()
    storage = request.storage
    player = sender_of(request)
    member = await _members.read(storage, player)
    board = leaderboard(storage, key_of(request.chat), day)
    heading = lines(
        title(day), _("The same for everyone, until midnight UTC. Your first try counts.")
    )
    if member.last_try and member.last_try.day == day:
        await _members.note_chat(storage, player, request.chat)
        await board.enter(Score(player, request.user.name, points(member.last_try)))
        heading = to_share(member.last_try, member.streak)
    text = paragraphs(
        heading,
        leaders(await scores_in(storage, request.community, day))
        or _("Nobody here has tried it yet."),
        _("To get it here each morning: {command}", command=Typed("daily on")),
    )
    return Reply(text, [PLAY])


async def count(ending: Ending, storage: Storage) -> None:
    """A private chat has nobody to compare with, so a try there goes to the player's groups."""
    first = _try_of(ending)
    for player, name in people_of(ending).items():
        own = _as_played_by(player, first, ending)
        member = await _members.edit(storage, player, partial(_enter, own))
        if member.last_try != own:
            continue
        if member.streak >= _WEEK:
            await _members.award(storage, player, "week")
        home = ending.chats[0]
        for chat in [home, *member.groups] if home.private else [home]:
            await _members.note_chat(storage, player, chat)
            await leaderboard(storage, key_of(chat), own.day).enter(
                Score(player, name, points(own))
            )


async def remark(ending: Ending, storage: Storage) -> Text:
    first = _try_of(ending)
    streaks = []
    for player in people_of(ending):
        member = copy(await _members.read(storage, player))
        _enter(first, member)
        streaks += [member.streak] if member.last_try == first else []
    return (
        to_share(first, max(streaks))
        if streaks
        else _("That was practice: only a first try counts.")
    )


async def rename(player: Player, name: str, chat: str, storage: Storage) -> None:
    for day in today() - 1, today():  # The morning's post has yesterday's.
        await leaderboard(storage, chat, day).rename(player, name)


async def forget(player: Player, chat: str, storage: Storage) -> None:
    for day in range(today() - 2 * DAYS_KEPT, today() + 1):
        await leaderboard(storage, chat, day).remove(player)


def _try_of(ending: Ending) -> Try:
    summary = ending.summary
    won = any(seat.won for seat in ending.seats)
    spare = max(0, summary["rounds_left"] - 1) if won else 0
    day = int(ending.tag.split()[1])
    return Try(day, ending.id, won, max(1, summary["rounds"]), spare, len(ending.seats))


def _as_played_by(player: Player, first: Try, ending: Ending) -> Try:
    """Whoever left it to a computer has not won it."""
    if player in stayers_of(ending):
        return first
    return Try(first.day, first.ending, False, first.rounds, 0, first.party)


def _enter(first: Try, member: Member) -> None:
    last = member.last_try
    if last is None or last.day < first.day:
        member.streak = member.streak + 1 if last and last.day == first.day - 1 else 1
        member.last_try = first


COMMAND = Command("daily", _("Play today's dungeon, and see who leads"), _daily, if_taken="yield")
