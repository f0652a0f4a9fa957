import pytest
from hypothesis import settings

from tests.bot_process import BotProcess
from tests.servers import RedisServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped:
        report.outcome, report.longrepr = "failed", "A skipped test is a failure."
    return report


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
