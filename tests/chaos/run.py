"""One run: tables are played while processes and Redis are killed under them."""

import asyncio
import os
import signal
import time
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from random import Random
from unittest.mock import patch

from tests.chaos.checks import check_log, check_table, leftover_boards
from tests.chaos.evidence import gather, undelivered
from tests.chaos.fleet import Fleet
from tests.chaos.players import Plan, Players
from tests.chaos.stores import STORES, refusing_writes
from tests.chaos.weather import BadTelegram
from tests.seed import SEED
from tests.waiting import WaitedInVain, patiently

WELCOME = (
    Plan("welcome", ("group", "private"), 1),
    Plan("welcome", ("group", "group"), 0),
    Plan("welcome", ("private",), 1),
    Plan("welcome", ("group", "other group", "group"), 0),
    Plan("welcome", ("group",), 3),
    Plan("welcome", ("private", "private"), 0),
    Plan("welcome", ("group", "group"), 2),
)
SUPER_FANTASY = (
    Plan("super fantasy", ("group",), 1),
    Plan("super fantasy", ("group", "private"), 0),
    Plan("super fantasy", ("private",), 0),
)
MISSION_EVERY = 8
"""Tables. A mission's pictures cost more than all the rest."""
LEADER_ODDS = 0.5


@dataclass(frozen=True)
class Scale:
    tables: int
    kills: int = 0
    terminations: int = 0
    redis_crashes: int = 0
    """With Sentinels or a Cluster, failovers."""
    refusals: int = 0
    clock_steps: int = 0
    timeouts: int = 0
    processes: int = 3
    redis: str = "single"
    webhook: bool = False
    seed: int = SEED
    seconds: float = 90
    """Without any progress, after which every game that is still on counts as stuck."""


@dataclass
class Report:
    faults: list[str] = field(default_factory=list)
    tally: Counter = field(default_factory=Counter)
    takeovers: list[float] = field(default_factory=list)
    """Seconds from each `kill -9` of the leader until Telegram was polled again."""
    evidence: list = field(default_factory=list)

    def __str__(self):
        lines = [*self.faults, *(f"{count:7} {what}" for what, count in self.tally.items())]
        if times := sorted(self.takeovers):
            median = times[len(times) // 2]
            lines.append(f"Takeover on Telegram: median {median:.1f} s, longest {times[-1]:.1f} s")
        return "\n".join([*lines, f"{len(self.faults)} faults"])


async def run(folder, scale):
    async with AsyncExitStack() as stack:
        store = await asyncio.to_thread(STORES[scale.redis], folder)
        stack.callback(store.servers.kill)
        telegram = await stack.enter_async_context(BadTelegram(Random(f"{scale.seed} weather")))
        settings = {"telegram_token": telegram.token, "telegram_api_url": telegram.url}
        settings |= {"redis_url": store.servers.url, "pacing": "off", "log_level": "debug"}
        (clock := folder / "clock").write_text("0")
        stack.enter_context(patch.dict(os.environ, TEST_CLOCK_FILE=str(clock)))
        fleet = Fleet(folder, scale.processes, webhook=scale.webhook, seed=scale.seed, **settings)
        telegram.webhook.replicas = fleet.addresses
        stack.callback(fleet.close)
        stack.callback(asyncio.create_task(fleet.supervise()).cancel)
        return await _Run(scale, store, telegram, fleet, clock).report()


class _Run:
    def __init__(self, scale, store, telegram, fleet, clock):
        self._clock = clock
        self._recovery = None
        """Done once Redis has all its replicas again. Processes are killed meanwhile too."""
        self._scale, self._store, self._telegram, self._fleet = scale, store, telegram, fleet
        self._random = Random(scale.seed)
        self._games = {}
        self._report = Report()

    async def report(self):
        started, report = time.monotonic(), self._report
        try:
            async with patiently("the games to end", self._progress, self._scale.seconds):
                await self._storm()
                self._telegram.faults.hurry.set()
                await asyncio.wait(self._games.values())
                with self._store.servers.client() as redis:
                    await _until(lambda: not (self._telegram.updates.pending or undelivered(redis)))
        except WaitedInVain as failure:
            report.faults.append(str(failure))
        for players, game in self._games.items():
            if not game.cancel() and game.exception():
                report.faults.append(f"{players.table}: the players gave up: {game.exception()!r}")
        report.tally["seconds"] = round(time.monotonic() - started)
        self._check()
        return report

    def _progress(self):
        moves = sum(len(players.moves) for players in self._games)
        unfinished = [players.table for players, game in self._games.items() if not game.done()]
        unconfirmed = len(self._telegram.updates.pending)
        return f"{moves} moves, {unconfirmed} unconfirmed updates, unfinished tables {unfinished}"

    async def _storm(self):
        """New tables open before each blow, and it falls only once moves are being made."""
        scale, random = self._scale, self._random
        blows = [self._kill] * scale.kills + [self._terminate] * scale.terminations
        at_redis = [self._strike_redis] * scale.redis_crashes
        at_redis += [self._refuse_writes] * scale.refusals
        blows += at_redis
        blows += [self._step_the_clock] * scale.clock_steps + [self._time_out] * scale.timeouts
        random.shuffle(blows)
        for number, blow in enumerate(blows, 1):
            if blow in at_redis:
                await self._await_redis()
            await self._await_fleet()  # First, or games could end while a process is starting.
            self._open_tables(max(1, scale.tables * number // len(blows)))
            await self._await_play()
            await asyncio.sleep(random.uniform(0, 0.3))
            self._report.tally["blows while games were on"] += self._games_are_on()
            await blow()
        self._open_tables(scale.tables)
        await self._await_play()
        await self._await_redis()

    def _open_tables(self, total):
        for number in range(len(self._games), total):
            missions, place = divmod(number, MISSION_EVERY)
            plan = (
                WELCOME[(number - missions - 1) % len(WELCOME)]
                if place
                else SUPER_FANTASY[missions % len(SUPER_FANTASY)]
            )
            players = Players(self._telegram, plan, Random(f"{self._scale.seed} {number}"))
            for chat in players.chats.values():
                chat.patience = None  # The run as a whole is watched.
            self._games[players] = asyncio.create_task(players.play())

    def _games_are_on(self):
        return not all(game.done() for game in self._games.values())

    async def _await_play(self):
        def moves():
            return sum(len(players.moves) for players in self._games)

        goal = moves() + 5
        await _until(lambda: moves() >= goal or not self._games_are_on())

    async def _await_redis(self):
        if self._recovery:
            await self._recovery

    async def _await_fleet(self):
        # With no process to spare, a takeover would measure how long Python takes to start.
        fleet, enough = self._fleet, min(2, self._scale.processes)
        await _until(
            lambda: (self._scale.webhook or fleet.leader()) and len(fleet.ready()) >= enough
        )

    async def _kill(self):
        await self._signal(signal.SIGKILL, "kill -9s")

    async def _terminate(self):
        await self._signal(signal.SIGTERM, "SIGTERMs")

    async def _signal(self, number, label):
        fleet, tally, updates = self._fleet, self._report.tally, self._telegram.updates
        leader = fleet.leader()
        others = [bot for bot in fleet.ready() if bot is not leader]
        # The first blow of each kind is for the leader, so that even a short run has takeovers.
        at_leader = self._random.random() < LEADER_ODDS or not tally[label] or not others
        victim = leader if leader and at_leader else others[0]
        fleet.send(victim, number)
        tally[label] += 1
        if victim is leader and number == signal.SIGKILL:
            tally["kill -9s of the leader"] += 1
            killed = time.monotonic()
            await asyncio.sleep(0.2)  # Its last poll may still be on the way.
            polls = updates.polls
            await _until(lambda: updates.polls > polls)
            self._report.takeovers.append(time.monotonic() - killed)

    async def _strike_redis(self):
        self._report.tally[await asyncio.to_thread(self._store.strike, self._random)] += 1
        self._recovery = asyncio.create_task(asyncio.to_thread(self._store.await_health))

    async def _refuse_writes(self):
        self._report.tally["spells of refused writes"] += 1
        primary = self._store.a_primary(self._random)
        with refusing_writes(primary, self._random.choice(["NOREPLICAS", "OOM"])):
            await asyncio.sleep(self._random.uniform(0.5, 3))

    async def _step_the_clock(self):
        self._report.tally["clock steps"] += 1
        draft = self._clock.with_suffix(".draft")
        draft.write_text(str(float(self._clock.read_text()) + self._random.choice([-600, 600])))
        draft.replace(self._clock)

    async def _time_out(self):
        """No process is killed meanwhile, so the call is really waited out."""
        weather = self._telegram.faults
        timeouts = weather.tally["timeouts"]
        weather.silence_wanted = True
        self._telegram.group(self._telegram.person("Eve"))  # A greeting, if nothing else is sent.
        await _until(lambda: weather.tally["timeouts"] > timeouts)

    def _check(self):
        report = self._report
        with self._store.servers.client() as redis:
            report.evidence = [gather(players, redis) for players in self._games]
        for evidence in report.evidence:
            report.faults += (f"{evidence.label}: {fault}" for fault in check_table(evidence))
            report.tally[f"games of {evidence.stored and evidence.stored.game}"] += 1
            report.tally["moves by people"] += len(evidence.moves)
            report.tally["boards left over"] += leftover_boards(evidence)
        secrets = [self._telegram.token.partition(":")[2]]
        secrets += (code for players in self._games for code in players.codes)
        for number, bot in enumerate(self._fleet.bots):
            report.faults += (f"bot{number}: {fault}" for fault in check_log(bot.log, secrets))
        report.faults += self._fleet.bad_exits()
        report.tally.update(self._telegram.faults.tally)


async def _until(condition):
    while not condition():  # noqa: ASYNC110 (files and other processes set no event)
        await asyncio.sleep(0.05)
