"""`nextgame`: one mention when a chat next opens a table."""

from msgspec import Struct

from delvebot import (
    Actions,
    Choice,
    Command,
    OpenedTable,
    Player,
    Reply,
    Request,
    Span,
    Storage,
    StoredKind,
    Typed,
    join,
)
from delvebot_club import _members
from delvebot_club._members import key_of, sender_of
from delvebot_club._words import _

_MOST_WAITING = 30


class Waiting(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Those to call in one chat. Each dict has their names, by their ids."""

    people: dict[str, str] = {}
    table: str = ""
    called: dict[str, str] = {}
    """Those who are being called for `table`, kept here until that has surely been posted."""


WAITING = StoredKind("nextgame", Waiting, days=30)


async def _next_game(request: Request) -> Reply:
    if request.chat.private:
        return Reply(_("That is for a group: say it there."))
    user = request.user
    if request.words.lower() == "off":
        await forget(sender_of(request), key_of(request.chat), request.storage)
        return Reply(_("I will not call you."), brief=True)

    def add(waiting: Waiting) -> None:
        if len(waiting.people) < _MOST_WAITING:
            waiting.people[user.id] = user.name

    await _members.note_chat(request.storage, sender_of(request), request.chat)
    if user.id not in (await WAITING.edit(request.storage, key_of(request.chat), add)).people:
        return Reply(_("I can call {most} people at most.", most=_MOST_WAITING), brief=True)
    promise = _(
        "🔔 I will call you once, when a table next opens here. To cancel: {command}",
        command=Typed("nextgame off"),
    )
    return Reply(promise, brief=True)


async def call(table: OpenedTable, storage: Storage, actions: Actions) -> None:
    seated = {player.id for player in table.players}

    def take(waiting: Waiting) -> None:
        if waiting.people and waiting.table != table.id:
            waiting.called = {
                who: name for who, name in waiting.people.items() if who not in seated
            }
            waiting.people = {}
            waiting.table = table.id

    def finish(waiting: Waiting) -> None:
        waiting.called = {}

    chat = key_of(table.chat)
    waiting = await WAITING.edit(storage, chat, take)
    if waiting.called and waiting.table == table.id:
        mentions = join(", ", (Span(name, "mention", who) for who, name in waiting.called.items()))
        text = _("🔔 {players}, a table has opened.", players=mentions)
        await actions.post(
            f"nextgame {table.id}", table.place, Reply(text, [Choice(_("✋ Join"), "join")])
        )
        await WAITING.edit(storage, chat, finish)


async def forget(player: Player, chat: str, storage: Storage) -> None:
    def drop(waiting: Waiting) -> None:
        waiting.people.pop(player.id, None)
        waiting.called.pop(player.id, None)

    await WAITING.edit(storage, chat, drop)


COMMAND = Command(
    "nextgame", _("Be called when a table next opens here"), _next_game, if_taken="yield"
)
