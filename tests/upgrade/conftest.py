import os

import pytest

from tests.telegram.standin import StandIn
from tests.upgrade import release
from tests.upgrade.stored import StoredTables

PATIENCE = 120
"""Seconds without progress. The bot and its workers may share a busy machine."""


@pytest.fixture
def commit():
    """The release to upgrade from, unless a test names others."""
    return release.LAST


@pytest.fixture
async def telegram(monkeypatch):
    for variable in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(variable)
    async with StandIn() as standin:
        standin.taps.lifetime = standin.updates.patience = PATIENCE
        yield standin


@pytest.fixture
def usual_settings(telegram):
    return {"telegram_token": telegram.token, "telegram_api_url": telegram.url, "pacing": "off"}


@pytest.fixture
def start_old(commit, tmp_path, redis_url, usual_settings):
    """Starts the release, on the same Redis and folder as `start_new`."""
    release.install(commit)
    bots = []

    def start(**settings):
        settings |= usual_settings | {"redis_url": redis_url}
        bots.append(release.ReleaseProcess(commit, tmp_path, f"release{len(bots)}", **settings))
        return bots[-1]

    yield start
    for bot in bots:
        bot.kill()
        print(bot.log)


@pytest.fixture
def start_new(start_bot, usual_settings):
    return lambda **settings: start_bot(**usual_settings, **settings)


@pytest.fixture
def stored(redis_server, redis_url):
    with redis_server.client() as client:
        yield StoredTables(client)


@pytest.fixture
def gather(telegram, stored):
    """`party = gather(Welcome)` gives two people in a new group. A failure shows their game."""
    parties = []

    def gather(kind):
        people = [telegram.person("Ann"), telegram.person("Bob")]
        group = telegram.group(people[0])
        for chat in (group, *(person.private for person in people)):
            chat.patience = PATIENCE
        parties.append(kind(group, people, seed=len(parties)))
        return parties[-1]

    yield gather
    for party in parties:
        print(f"Taps at {party.title}, with their answers:", *party.popups, sep="\n")
    print("For `delvebot replay`:", *stored.records(), sep="\n")
