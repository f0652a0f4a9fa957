"""What a run leaves behind, as plain data: the players' side, and Redis's."""

from dataclasses import dataclass

from delvebot._model.formats import unpack
from delvebot._model.table import Table
from delvebot._store.keys import SHARDS, Keys


@dataclass
class Transcript:
    """One chat."""

    owner: str | None
    """None for a group."""
    at_table: bool
    shown: list
    """The bot's messages that are there now."""
    ever_shown: list[str]


@dataclass
class Evidence:
    """One table."""

    label: str
    moves: list[tuple[str, str]]
    popups: list[tuple[str, int | None, str]]
    chats: list[Transcript]
    record: bytes | None
    stored: Table | None


def gather(players, redis):
    owners = {person.private: person.name for person in players.people}
    seats = list(players.chats.values())
    data = players.table and redis.hget(Keys().table(players.table), "data")
    return Evidence(
        label=f"{players.table} ({players.plan})",
        moves=players.moves,
        popups=[(name, at, p.result().text) for name, at, p in players.answers if p.done()],
        chats=[
            Transcript(
                owners.get(chat),
                chat in seats,
                [post for post in chat.posts.values() if post.author["is_bot"]],
                [str(post) for post in chat.history],
            )
            for chat in dict.fromkeys([*seats, *owners])
        ],
        record=players.record,
        stored=unpack(data, Table) if data else None,
    )


def undelivered(redis):
    """How many chats still have something on its way."""
    return sum(redis.zcard(Keys().due(shard, "telegram")) for shard in SHARDS)
