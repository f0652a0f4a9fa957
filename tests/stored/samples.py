"""Sets of samples: all that a Redis held at one moment, and what it meant then.

A set is a folder in `sets`. It is never changed: `python -m tests.stored.write NAME` adds one.
"""

import gzip
import itertools
import json
import re
import time
from enum import Enum
from pathlib import Path

import msgspec

import delvebot_club
import delvebot_ratings
import delvebot_super_fantasy
from delvebot import Beginning, Chat, Ending, Leaderboard, User
from delvebot._model.chats import ChatState, Community, GroupState
from delvebot._model.formats import decode, unpack
from delvebot._model.inputs import ParkedInput
from delvebot._model.jobs import PluginJob
from delvebot._model.posts import Delivered, Envelope, Passage
from delvebot._model.table import Table
from delvebot._model.tickets import SignIn
from delvebot_club._campaign import CAMPAIGNS
from delvebot_club._daily.audience import AUDIENCES
from delvebot_club._daily.morning import SUBSCRIPTIONS
from delvebot_club._daily.results import RESULTS
from delvebot_club._daily.spent import SPENT
from delvebot_club._daily.vetting import TRIALS
from delvebot_club._members import MEMBERS
from delvebot_club._next_game import WAITING
from delvebot_club._tournament.bracket import TOURNAMENTS
from delvebot_matrix._boards import _Board, _Newest
from delvebot_matrix._cross_signing import _Identity
from delvebot_matrix._sign_in import _Session
from delvebot_matrix._stored import Stored
from delvebot_matrix._sync import _SyncPosition
from delvebot_matrix._upgrade_notes import Upgrade
from delvebot_ratings._bookkeeping import PLAYER_CHATS, RECENT_ENDINGS
from delvebot_ratings._ledger import LEDGERS
from delvebot_web._settings import WebSettings
from delvebot_web._site import WebTable
from tests.core.club import open_club
from tests.core.network import Person

SETS = Path(__file__).with_name("sets")

CORE = {"table": Table, "chat": ChatState, "group": GroupState, "community": Community}
CORE |= {"delivery": Delivered, "queue": Envelope, "endings": Ending, "story": Passage}
RATINGS = {stored.prefix: stored for stored in (PLAYER_CHATS, LEDGERS, RECENT_ENDINGS)}
_CLUB = (CAMPAIGNS, MEMBERS, SUBSCRIPTIONS, TOURNAMENTS, WAITING, Leaderboard(None, "", 0)._kind)
_CLUB += (AUDIENCES, RESULTS, SPENT, TRIALS)
CLUB = {stored.prefix: stored for stored in _CLUB}
MATRIX = {"identity": _Identity, "board": _Board, "newest": _Newest, "session": _Session}
MATRIX |= {"place": _SyncPosition, "upgrade": Upgrade, "explained": Stored}

RETIRED = (".content.mission.rules", ".own.toml.rules")
"""Fields that went on purpose. A mission has no rules version: a game's `content.rules` does."""


PLUGINS = {"ratings": delvebot_ratings, "fantasy": delvebot_super_fantasy, "club": delvebot_club}


def open_full_club(redis_url, random):
    site = WebTable(WebSettings(web_url="https://example.org"))
    return open_club(
        redis_url, plugins=PLUGINS, random=random, site=site, commands_a_minute=100_000
    )


async def restore(club, folder):
    """The bot is then on the set's Redis, a second after the set was written."""
    pipeline = club.redis.pipeline()
    for command in load(folder / "redis.msgpack.gz"):
        pipeline.execute_command(*command)
    await pipeline.execute()
    club.skipped = expected(folder)["written_at"] + 1 - time.time()


def described(person):
    """For `expected.json`."""
    return {"user": person.user, "chat": person.chat}


def person_from(club, description):
    chat = Chat(*description["chat"])
    return Person(getattr(club, chat.network), User(*description["user"]), chat)


def people_of(club, folder, community):
    """The first of them is an admin."""
    people = [person_from(club, each) for each in expected(folder)["people"][community]]
    people[0].network.admins.add(people[0].user.id)
    return people


def save(path, value):
    path.write_bytes(gzip.compress(msgspec.msgpack.encode(value), mtime=0))


def load(path):
    return msgspec.msgpack.decode(gzip.decompress(path.read_bytes()))


def expected(folder):
    return json.loads((folder / "expected.json").read_bytes())


async def dump(redis):
    """The commands that make each key. Redis's own DUMP would tie a set to one server."""
    commands = []
    for key in sorted(await redis.keys()):
        match await redis.type(key):
            case b"string":
                commands.append(["SET", key, await redis.get(key)])
            case b"list":
                commands.append(["RPUSH", key, *await redis.lrange(key, 0, -1)])
            case b"set":
                commands.append(["SADD", key, *sorted(await redis.smembers(key))])
            case b"hash":
                commands += (["HSET", key, *pair] for pair in (await redis.hgetall(key)).items())
            case b"zset":
                scores = await redis.zrange(key, 0, -1, withscores=True)
                commands += (["ZADD", key, score, member] for member, score in scores)
            case b"stream":
                for entry, fields in await redis.xrange(key):
                    commands.append(["XADD", key, entry, *itertools.chain(*fields.items())])
    return commands


def meanings(commands, games):
    """Each packed value as today's code reads it, by its key and its place there."""
    found = {}
    for verb, key, *place, data in commands:
        if verb == "XADD":
            entry, field, packed, *more = *place, data
            found[b" ".join([key, entry, field]).decode()] = (
                spelled_out(unpack(packed, Beginning))
                if b"began" in more
                else _meaning(key.decode(), packed, games)
            )
        elif verb == "HSET" and place[0] in (b"data", b"state"):
            found[b" ".join([key, *place]).decode()] = _meaning(key.decode(), data, games)
        elif b":sign-in:" in key:
            found[key.decode()] = spelled_out(unpack(data, SignIn))
        elif key.endswith(b":schedule"):
            found[f"{key.decode()} {data.hex()}"] = spelled_out(unpack(data, PluginJob))
        elif key.endswith(b":inbox"):
            found[f"{key.decode()} {data.hex()}"] = spelled_out(unpack(data, ParkedInput))
    return found


def _meaning(key, data, games):
    plugin, kind = re.match(r"delvebot:(?:plugin:(\w+):|{.}:)?(\w+)", key).groups()
    if plugin in ("club", "ratings"):
        return spelled_out((CLUB if plugin == "club" else RATINGS)[kind]._unpack(data))
    if plugin == "matrix":
        return spelled_out(msgspec.json.decode(data, type=MATRIX[kind]))
    value = unpack(data, CORE[kind])
    meaning = spelled_out(value)
    if kind == "table" and value.venues:  # Where sets before format 3 have the home's page.
        meaning["page"] = meaning["venues"][0]["page"]
    for part in ("state", "checkpoint"):
        if kind == "table" and (packed := getattr(value, part)):
            meaning[part] = spelled_out(decode(packed, games[value.game].state_type))
    return meaning


def spelled_out(value):
    """With every field and member by name, even where the stored form omits or numbers it."""
    if isinstance(value, msgspec.Struct):
        fields = zip(value.__struct_encode_fields__, msgspec.structs.astuple(value), strict=True)
        return {name: spelled_out(part) for name, part in fields}
    if hasattr(value, "__dataclass_fields__") or hasattr(value, "_fields"):
        names = getattr(value, "_fields", None) or value.__dataclass_fields__
        return {name: spelled_out(getattr(value, name)) for name in names}
    if isinstance(value, dict):
        return {str(spelled_out(key)): spelled_out(part) for key, part in value.items()}
    if isinstance(value, list | tuple | frozenset):
        parts = sorted(value) if isinstance(value, frozenset) else value
        return [spelled_out(part) for part in parts]
    return value.name if isinstance(value, Enum) else value


def losses(then, now, path=""):
    """Where `now` no longer says what `then` did. It may have more fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, part in then.items():
            if name in now:
                yield from losses(part, now[name], f"{path}.{name}")
            elif not f"{path}.{name}".endswith(RETIRED):
                yield f"{path}.{name} is gone"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, f"{path}[{index}]")
    elif then != now:
        yield f"{path} was {then!r}, and reads as {now!r}"
