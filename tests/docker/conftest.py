import asyncio

import pytest

from tests.docker.project import Project
from tests.docker.standin import BridgedStandIn


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("project"))
    try:
        asyncio.run(project.run("docker compose build"))
        yield project
    finally:
        asyncio.run(project.remove("--rmi", "local"))


@pytest.fixture
async def telegram():
    async with BridgedStandIn() as standin:
        yield standin


@pytest.fixture
def settings(telegram):
    return {
        "DELVEBOT_TELEGRAM_TOKEN": telegram.token,
        "DELVEBOT_TELEGRAM_API_URL": telegram.url,
        "DELVEBOT_PACING": "off",
    }


@pytest.fixture
async def project(built, settings):
    """Configured, and with no container or volume yet."""
    built.configure(**settings)
    yield built
    try:
        log = await built.run("docker compose logs --no-color")
    finally:
        await built.remove()
    print(log)  # pytest shows this when the test fails.
    assert "Traceback" not in log


@pytest.fixture
def people(telegram):
    return [telegram.person("Ann"), telegram.person("Bob")]
