import os
import shlex
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests.bot_process import BotProcess
from tests.seed import SEED
from tests.servers import RedisServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    # As in the Makefile, so that a printed command works without it.
    tools = Path(__file__).parents[1] / ".tools" / "bin"
    os.environ["PATH"] = f"{tools}{os.pathsep}{os.environ['PATH']}"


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
