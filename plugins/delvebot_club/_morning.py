"""Posts the daily dungeon each morning, in the chats that have asked for it."""

import re
import time

from msgspec import Struct

from delvebot import (
    Actions,
    Chat,
    Reply,
    Request,
    Storage,
    StoredKind,
    Text,
    Typed,
    lines,
    paragraphs,
)
from delvebot_club._dungeon_of_the_day import DAY, PLAY, leaders, scores_in, title, today
from delvebot_club._members import key_of
from delvebot_club._words import _

_USUAL_HOUR = 7
_IDLE_DAYS = 14
_HOUR = 3600


class Subscription(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Where and when to post."""

    place: Chat | None = None
    hour: int = 0
    """UTC."""
    last_played: int = 0
    """The day."""


SUBSCRIPTIONS = StoredKind("morning", Subscription, days=30)


async def change(request: Request, *, wanted: bool, hour: str) -> Text:
    if not await request.actions.is_admin(request.place, request.user.id):
        return _("Only an admin can change that.")
    chat = key_of(request.chat)
    typed = re.fullmatch(r"(?:at )?([01]?\d|2[0-3])(?:[:.]00)?(?: ?utc)?", hour or str(_USUAL_HOUR))
    if not wanted:
        await _end(chat, request.storage, request.actions)
        return _("I will not post the daily dungeon here.")
    if not typed:
        return _("Give an hour from 0 to 23, in UTC: {command}", command=Typed("daily on 6"))

    def subscribe(its: Subscription) -> None:
        its.place = request.place
        its.hour = int(typed[1])
        its.last_played = today()

    its = await SUBSCRIPTIONS.edit(request.storage, chat, subscribe)
    await request.actions.schedule(f"morning {chat}", _next_time(its))
    return _(
        "I will post the daily dungeon here at {hour}:00 UTC. "
        "To change the hour: {change}. To stop: {stop}.",
        hour=its.hour,
        change=Typed("daily on 6"),
        stop=Typed("daily off"),
    )


async def post(chat: str, storage: Storage, actions: Actions) -> None:
    day = today()
    place = (await SUBSCRIPTIONS.read(storage, chat)).place
    yesterday = await scores_in(storage, await actions.community(place) if place else (), day - 1)

    def note_play(its: Subscription) -> None:
        if its.place and yesterday:
            its.last_played = day - 1

    its = await SUBSCRIPTIONS.edit(storage, chat, note_play)
    if its.place is None or day - its.last_played > _IDLE_DAYS:
        await _end(chat, storage, actions)
        return
    is_last = day - its.last_played == _IDLE_DAYS
    text = paragraphs(
        title(day),
        lines(_("Yesterday:"), leaders(yesterday)) if yesterday else None,
        _("Nobody has played for two weeks, so I stop unless someone does today.")
        if is_last
        else None,
    )
    await actions.post(f"morning {day}", its.place, Reply(text, [PLAY]))
    await actions.schedule(f"morning {chat}", _next_time(its))


async def _end(chat: str, storage: Storage, actions: Actions) -> None:
    await storage.put(f"{SUBSCRIPTIONS.prefix}:{chat}", None)
    await actions.schedule(f"morning {chat}", None)


def _next_time(its: Subscription) -> float:
    at = today() * DAY + its.hour * _HOUR
    return at if at > time.time() else at + DAY
