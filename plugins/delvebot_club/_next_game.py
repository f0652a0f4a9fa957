"""`nextgame`: one mention when a community next opens a table."""

from msgspec import Struct

from delvebot import (
    Actions,
    Chat,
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
from delvebot_club._mentions import in_batches
from delvebot_club._words import _

_MOST_WAITING = 30


class Waiting(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Those to call in one chat. Each dict has their names, by their ids."""

    people: dict[str, str] = {}
    table: str = ""
    called: dict[str, str] = {}
    """Those who are being called for `table`, kept here until that has surely been posted."""
    place: Chat | None = None
    """Where the last of them asked, which is where they are called to a linked chat's table."""


WAITING = StoredKind("nextgame", Waiting, days=30, format=2)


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
            waiting.place = request.place

    await _members.note_chat(request.storage, sender_of(request), request.chat)
    if user.id not in (await WAITING.edit(request.storage, key_of(request.chat), add)).people:
        return Reply(_("I can call {most} people at most.", most=_MOST_WAITING), brief=True)
    promise = _(
        "🔔 I will call you once, when a table next opens here. To cancel: {command}",
        command=Typed("nextgame off"),
    )
    return Reply(promise, brief=True)


async def call(table: OpenedTable, storage: Storage, actions: Actions) -> None:
    for chat in await actions.community(table.chat):
        await _call_in(chat, table, storage, actions)


async def _call_in(chat: Chat, table: OpenedTable, storage: Storage, actions: Actions) -> None:
    seated = {player.id for player in table.players if player.network == chat.network}

    def take(waiting: Waiting) -> None:
        if waiting.people and waiting.table != table.id:
            waiting.called = {
                who: name for who, name in waiting.people.items() if who not in seated
            }
            waiting.people = {}
            waiting.table = table.id

    def finish(waiting: Waiting) -> None:
        if waiting.table == table.id:
            waiting.called = {}

    waiting = await WAITING.edit(storage, key_of(chat), take)
    if not waiting.called or waiting.table != table.id:
        return
    place = table.place if chat == table.chat else waiting.place or chat
    way_in = Choice(_("✋ Join"), table.join_command, style="main")
    for number, batch in enumerate(in_batches(list(waiting.called))):
        mentions = join(", ", (Span(waiting.called[who], "mention", who) for who in batch))
        text = _("🔔 {players}, a table has opened.", players=mentions)
        once = f"nextgame {table.id} {key_of(chat)} {number}"
        await actions.post(once, place, Reply(text, [way_in]))
    await WAITING.edit(storage, key_of(chat), finish)


async def rename(player: Player, name: str, chat: str, storage: Storage) -> None:
    def change(waiting: Waiting) -> None:
        if player.id in waiting.people:
            waiting.people[player.id] = name

    if _is_on_network(player, chat):
        await WAITING.edit(storage, chat, change)


async def forget(player: Player, chat: str, storage: Storage) -> None:
    def drop(waiting: Waiting) -> None:
        waiting.people.pop(player.id, None)
        waiting.called.pop(player.id, None)

    if _is_on_network(player, chat):
        await WAITING.edit(storage, chat, drop)


def _is_on_network(player: Player, chat: str) -> bool:
    """On another one, their id is somebody else's."""
    return chat.startswith(f"{player.network}:")


COMMAND = Command(
    "nextgame", _("Be called when a table next opens here"), _next_game, if_taken="yield"
)
