"""Many open tables: copies of one real game, each in a group of its own, with its own people."""

import asyncio
from collections.abc import Sequence
from random import Random

from msgspec import structs

from benchmarks.rig.core import Core, Party
from delvebot import Chat, Player, User
from delvebot._model.chats import ChatState, Venue
from delvebot._model.formats import pack
from delvebot._model.posts import Delivered
from delvebot._model.seconds import DAY, HOUR
from delvebot._model.table import Table
from delvebot._store.chats import CHAT_LIFE, ChatStore
from delvebot._store.database import Commit
from delvebot._store.keys import chat_shard, new_table_id
from delvebot._store.outbox import Outbox, Queue
from delvebot._store.tables import TableStore
from delvebot._tables import clock
from delvebot._tables.session import TableSession

_MOVES = 10
_A_COMMIT = 25


async def store(core: Core, groups: Sequence[tuple[Chat, list[User]]]) -> None:
    """The first group plays some moves. Then all have that table, on the day-a-move clock."""
    chat, people = groups[0]
    party = Party(core.transport, chat, people)
    await party.begin("welcome")
    for _move in range(_MOVES):
        await party.tap(party.choices[0])
    await core.transport.host.settle()
    link = (await ChatStore(core.database).look(chat)).chat.state
    found = await TableStore(core.database).load(link.table)
    assert found
    model = found[0]
    shown = (await Outbox(core.database).shown(Queue(chat_shard(chat), chat))).delivered
    await core.database.call("FLUSHALL")

    async def fill(shard: list[tuple[Chat, list[User]]]) -> None:
        for start in range(0, len(shard), _A_COMMIT):
            commit = Commit()
            for group in shard[start : start + _A_COMMIT]:
                _write(core, commit, _copy(model, *group), shown)
            await core.database.commit(commit)

    shards: dict[str, list[tuple[Chat, list[User]]]] = {}
    for group in groups:
        shards.setdefault(chat_shard(group[0]), []).append(group)
    await asyncio.gather(*map(fill, shards.values()))


def _copy(model: Table, chat: Chat, people: list[User]) -> Table:
    seats = [
        structs.replace(seat, name=user.name, player=Player(chat.network, user.id), chat=chat)
        for seat, user in zip(model.seats, people, strict=True)
    ]
    return structs.replace(
        model,
        id=new_table_id(chat),
        host=seats[0].player,
        opened_in=Venue(chat, chat),
        venues=[Venue(chat, chat)],
        seats=seats,
        mover=None,
        settings={"clock": "slow"},
        reminded=True,
        warned=True,
        waiting_since=model.waiting_since - Random(chat.id).uniform(HOUR, 23 * HOUR),
    )


def _write(core: Core, commit: Commit, table: Table, shown: Delivered) -> None:
    """The table, its timer, and its chat's link and live board."""
    keys, chat, shard = core.database.keys, table.home, chat_shard(table.home)
    TableStore(core.database).write(
        commit, table, 0, clock.wake_at(TableSession(core.environment, table, 0))
    )
    commit.write(keys.chat(chat), 0, pack(ChatState(table.id)), CHAT_LIFE)
    assert shown.prompt
    prompt = structs.replace(shown.prompt, table=table.id)
    shown = structs.replace(shown, live_id="1", prompt=prompt)
    commit.run("HSET", keys.delivery(shard, chat), "state", pack(shown))
    commit.run("EXPIRE", keys.delivery(shard, chat), DAY)
