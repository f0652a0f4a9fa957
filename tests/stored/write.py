"""Adds a set of samples, as today's code stores them: `python -m tests.stored.write NAME`."""

import asyncio
import itertools
import os
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from unittest.mock import patch

import msgspec

from delvebot import Chat, RetryLater
from delvebot._model.seconds import DAY
from delvebot._service.tables import TableService
from delvebot._store.plugin_storage import PluginStorage
from delvebot_matrix import _stored as matrix
from delvebot_matrix._decryption import EncryptedEvent
from delvebot_matrix._invites import Invite
from delvebot_super_fantasy._missions import catalogue
from delvebot_super_fantasy._missions.reader import read
from delvebot_super_fantasy._missions.source import load
from delvebot_welcome._rules.state import Phase
from tests.core import network
from tests.servers import RedisServer
from tests.stored import futures, samples
from tests.stored.communities import Communities
from tests.stored.playing import after, play, state_of

PHASES = {
    "welcome": {
        phase.name.lower(): lambda state, phase=phase: state.phase is phase and state.results
        for phase in Phase
        if phase is not Phase.OVER
    },
    "super-fantasy": {
        "heroes": lambda state: state.heroes and not state.round,
        "between-turns": lambda state: state.round > 1 and not state.turn,
        "turn": lambda state: state.awake and state.turn and not state.turn.steps,
        "step": lambda state: state.turn and state.turn.steps,
        "find": lambda state: state.turn and state.turn.found,
    },
}


class Writer:
    def __init__(self, club):
        self.club = club
        self.hosts = {}
        self.records = []
        self.invitations = {}

    async def lobby(self, game, name, kind="plain", options=""):
        place, group = getattr(self.club, kind), f"{game}/{name}"
        ann, bob = (place.person(who, group, f"{who}@{group}") for who in ("Ann", "Bób"))
        await ann.type(f"new {game} {options}")
        await bob.type("join")
        self.hosts[group] = ann
        return ann, bob

    async def begun(self, game, name, kind="plain", options=""):
        ann, bob = await self.lobby(game, name, kind, options)
        await ann.type("begin")
        assert await play(self.club, ann, after(5), "normal")
        return ann, bob

    async def reach(self, game, name, wanted):
        """Games that end too soon are played again, and only the one that gets there is kept."""
        while True:
            before = set(await self.club.redis.keys())
            ann, _bob = await self.lobby(game, name)
            await ann.type("begin")
            if await play(self.club, ann, wanted):
                return
            await self.club.redis.delete(*set(await self.club.redis.keys()) - before)

    async def tables(self, game):
        club = self.club
        for name, wanted in PHASES[game].items():
            await self.reach(game, name, wanted)

        ann, _bob = await self.lobby(game, "lobby", "rich")
        await ann.type("addbot easy", "settings clock=slow", "language magyar")
        self.invitations[game] = await ann.invite()

        ann, _bob = await self.lobby(game, "guest", "rich")
        await club.plain.person("Cat", f"{game}/away").type(f"join {await ann.invite()}")
        await ann.type("addbot normal", "begin")

        ann = club.plain.person("Ann", user_id=f"Ann@{game}/private").in_private
        await ann.type(f"new {game}", "addbot easy", "begin")
        assert await play(club, ann, after(3), "normal")
        self.hosts[f"{game}/private"] = ann

        ann, bob = await self.begun(game, "stopped")
        await ann.type("stop")
        await bob.type("stop")

    async def paused(self):
        hosts = [(await self.begun(game, "paused"))[0] for game in PHASES]
        for ann in hosts:
            while not (await self.club.table(ann)).paused:
                await self.club.wait(600)

    async def own_mission(self):
        """An operator's file that has no `format`: in a lobby, under way and finished."""
        await self.lobby("super-fantasy", "own-lobby", options="mission=unversioned")
        await self.begun("super-fantasy", "own", options="mission=unversioned")
        await self.finished("super-fantasy", "own-finished", "mission=unversioned")

    async def finished(self, game, name="finished", options=""):
        ann, _bob = await self.begun(game, name, "rich", options)
        await play(self.club, ann, level="normal")
        await ann.type("export")
        file = [message.file for message in ann.screen.messages.values() if message.file][-1]
        rules, state = (
            self.club.plugins.games[game],
            state_of(self.club, await self.club.table(ann)),
        )
        result = {"winners": rules.winners(state), "summary": rules.summary(state)}
        self.records.append((file.data, result))
        await ann.type("stats")
        return ann.screen.last

    async def club_life(self):
        """Each kind of value that the club stores, and a key to the web table."""
        people = [self.club.rich.person(f"P{n}", "club", f"p{n}@club") for n in range(5)]
        ann = self.hosts["club/campaign"] = people[0]
        self.club.rich.admins.add(ann.user.id)
        await ann.type("daily on")
        await ann.in_private.type("daily play", "stop")
        await self.club.rich.person("Gone").in_private.type("daily play", "stop", "forgetme yes")
        while "cleared" not in ann.screen.last:
            await ann.type("campaign play", "begin")
            await play(self.club, ann, level="hard")
        await ann.type("tournament", "campaign play", "web", "web watch")
        for guest in people[1:]:
            await guest.type("tournament join", "nextgame")
        await ann.type("tournament begin")

    async def unfinished_business(self, game):
        """An ending that no plugin has had, and posts that no chat has seen."""
        ann, _bob = await self.begun(game, "unrated")
        with patch.object(TableService, "wake_endings"):
            await play(self.club, ann)
        ann, _bob = await self.begun(game, "queued", "rich")
        self.club.rich.faults[ann.chat].append(RetryLater(30))
        assert await play(self.club, ann, after(3), "normal")
        await ann.type("help")


async def matrix_values(storage):
    """Made up, since real ones are credentials."""
    kinds, bot, room = samples.MATRIX, "@bot:example.org", "!room:example.org"
    invites, sealed = (
        {room: Invite("@ann:example.org", True)},
        [EncryptedEvent(room, {"type": "m"}, 1.5)],
    )
    values = {
        f"identity:{bot}": kinds["identity"]({"master": b"no key"}),
        f"session:https://example.org {bot}": kinds["session"]("no token", "DEVICE"),
        f"place:{bot}": kinds["place"]("s1", invites, sealed, [{"type": "m"}]),
        f"board:{room} $event": kinds["board"](Chat("matrix", room), ["draw", "pass"]),
        f"newest:{room} ": kinds["newest"]("$event"),
        f"upgrade:{room}": kinds["upgrade"]("$end", "@ann:example.org", "!old", None, "$new"),
        f"explained:{room}": kinds["explained"](),
    }
    for key, value in values.items():
        await matrix.save(storage, key, value)


def add_missions(folder):
    """The bot then has the folder's missions too."""
    text = (Path(catalogue.__file__).with_name("shipped") / "drains.toml").read_text()
    (folder / "own.toml").write_text(text)
    (folder / "unversioned.toml").write_text(re.sub(r"format = \d+\n", "", text))
    os.environ["DELVEBOT_MISSIONS_DIR"] = str(folder)


async def fill(writer, communities):
    """What lets time pass comes first, while no other table's clock can run out."""
    club = writer.club
    club.skipped = DAY / 2 - time.time() % DAY - 2 * DAY  # It ends at about noon today.
    await communities.vetted_dailies()
    await communities.three_days_of_the_daily()
    await communities.par()
    await writer.paused()
    await communities.upgraded_group()
    await communities.ratings()
    for game in PHASES:
        await writer.tables(game)
    stats = {game: await writer.finished(game) for game in PHASES}
    await writer.own_mission()
    await writer.club_life()
    await communities.web_table()
    await communities.linked_groups()
    await communities.evening_daily()
    await communities.next_game()
    await communities.tournaments()
    for game in PHASES:
        await writer.unfinished_business(game)
    await communities.unheard_beginning()
    await communities.parked_input()
    await matrix_values(PluginStorage(club.database, "matrix"))
    await club.redis.hset(club.database.keys.uptime(), "beat", time.time())
    return stats


async def write(redis_url, folder):
    network._ids = itertools.count(10**12)  # Or a test's input could pass for a repeat.
    add_missions(folder)
    async with samples.open_full_club(redis_url, Random(1)) as club:
        writer = Writer(club)
        communities = Communities(club)
        stats = await fill(writer, communities)
        commands = await samples.dump(club.redis)
        tables = {name: await club.table(host) for name, host in writer.hosts.items()}
        expected = {
            "written_at": time.time(),
            "stats": stats,
            "results": [result for _record, result in writer.records],
            "tables": {name: table.id for name, table in tables.items()},
            "invitations": writer.invitations,
            "people": communities.people,
            "answers": communities.answers,
            "web_keys": communities.web_keys,
        }
        meanings = samples.meanings(commands, club.plugins.games)
        imagined = {
            name: futures.imagine(club.plugins.games[table.game], state_of(club, table))
            for name, table in tables.items()
            if table.phase == "playing"
        }

    meanings["own.toml"] = samples.spelled_out(read(load(folder / "own.toml"), "own"))
    samples.save(folder / "redis.msgpack.gz", commands)
    samples.save(folder / "meanings.msgpack.gz", meanings)
    samples.save(folder / "futures.msgpack.gz", imagined)
    (folder / "records.jsonl").write_bytes(b"".join(record for record, _result in writer.records))
    (folder / "expected.json").write_bytes(msgspec.json.format(msgspec.json.encode(expected)))


def main(name):
    if (samples.SETS / name).exists():
        sys.exit(f"The set {name} exists, and a set is never rewritten: choose another name.")
    with tempfile.TemporaryDirectory() as scratch:
        server, folder = RedisServer(scratch), Path(scratch, "set")
        folder.mkdir()
        try:
            asyncio.run(write(server.url, folder))
        finally:
            server.kill()
        shutil.copytree(folder, samples.SETS / name)


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
