import os
import shlex
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from delvebot_club._daily import vetting
from delvebot_club._daily.trial import Trial
from tests.bot_process import BotProcess
from tests.seed import SEED
from tests.servers import RedisServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

LONGEST_FIRST = (
    "tests/game_night/",
    "tests/matrix/test_whole_games.py",
    "tests/chaos/test_short_runs.py",
    "tests/matrix/test_whole_missions.py",
    "tests/web/test_browser.py",
    "tests/telegram/test_whole_",
    "tests/matrix/",
    "tests/telegram/situations/",
    "tests/faults/",
    "tests/chaos/",
    "tests/terminal/",
    "tests/cli/",
    "tests/deploy/",
    "tests/kit/",
    "tests/telegram/",
)
"""Workers take whole files in this order, so that none is left alone with a long one at the end."""


def pytest_configure():
    # As in the Makefile, so that a printed command works without it.
    tools = Path(__file__).parents[1] / ".tools" / "bin"
    os.environ["PATH"] = f"{tools}{os.pathsep}{os.environ['PATH']}"
    # Compiling the sources anew would double the time of each of some hundred process starts.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    def place(item):
        places = (n for n, start in enumerate(LONGEST_FIRST) if item.nodeid.startswith(start))
        return next(places, len(LONGEST_FIRST))

    items.sort(key=place)


def pytest_report_header():
    return f"seed: {SEED}"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped:
        report.outcome, report.longrepr = "failed", "A skipped test is a failure."
    if report.failed:
        report.sections.append(("To repeat this test", _command_for(item)))
    return report


def _command_for(item):
    python = os.path.relpath(sys.executable, item.config.invocation_params.dir)
    slow = ["-m", "slow"] if item.get_closest_marker("slow") else []
    test = item.config.cwd_relative_nodeid(item.nodeid)
    return f"TEST_SEED={SEED} {shlex.join([python, '-m', 'pytest', *slow, test])}"


@pytest.fixture(autouse=True)
def vetted_dailies(monkeypatch):
    """Vetting takes some seconds for each date, so here a first draft passes with no par."""

    async def of(day, storage, _actions):
        stored = await vetting.TRIALS.read(storage, str(day))
        return stored if stored.passed else Trial(limit=15, passed=True)

    monkeypatch.setattr(vetting, "of", of)


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    server = RedisServer(tmp_path_factory.mktemp("redis"))
    yield server
    server.kill()


@pytest.fixture
def redis_url(redis_server):
    """An empty, real Redis."""
    with redis_server.client() as client:
        client.flushall()
    return redis_server.url


@pytest.fixture
def start_bot(tmp_path, redis_url):
    """`bot = await start_bot(telegram_token=...).ready()`. Restarts share Redis and the folder."""
    bots = []

    def start(**settings):
        bots.append(BotProcess(tmp_path, f"bot{len(bots)}", **{"redis_url": redis_url} | settings))
        return bots[-1]

    yield start
    for bot in bots:
        bot.kill()
        print(bot.log)  # pytest shows this when the test fails.
