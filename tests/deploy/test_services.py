"""Each service's own command and health check, with its settings as compose resolves them."""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import redis

from tests.bot_process import delvebot
from tests.servers import free_port
from tests.telegram.standin import StandIn
from tests.waiting import patiently


def command(words, *more):
    """As an image would find it, where Valkey may stand in for Redis."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    names = (words[0], words[0].replace("redis", "valkey"))
    program = next(filter(None, (shutil.which(name, path=path) for name in names)))
    return [program, *more, *words[1:]]


def health_check(service, *more):
    form, *words = service["healthcheck"]["test"]
    assert form == "CMD"
    return command(words, *more)


async def passes(check, **how):
    process = await asyncio.create_subprocess_exec(*check, **how)
    return await process.wait() == 0


async def becomes_healthy(process, check, **how):
    async with patiently(f"{check} to pass"):
        while not await passes(check, **how):
            assert process.poll() is None
            await asyncio.sleep(0.05)


@pytest.fixture
def start():
    processes = []

    def start(words, **how):
        processes.append(subprocess.Popen(words, stdin=subprocess.DEVNULL, **how))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.wait()


async def test_the_bot_is_healthy_while_it_serves_and_stops_cleanly(
    compose, start, redis_url, tmp_path
):
    async with StandIn() as telegram:
        service = compose(
            DELVEBOT_TELEGRAM_TOKEN=telegram.token, DELVEBOT_TELEGRAM_API_URL=telegram.url
        )["services"]["bot"]
        volume = tmp_path / "volume"
        volume.mkdir()
        local = {"DELVEBOT_REDIS_URL": redis_url, "DELVEBOT_DATA_DIR": str(volume)}
        local["DELVEBOT_MISSIONS_DIR"] = str(volume)
        local["DELVEBOT_MONITOR"] = f"127.0.0.1:{free_port()}"
        container = {"cwd": volume, "env": service["environment"] | local}
        check = health_check(service)

        bot = start(command(service["command"]), **container)
        await becomes_healthy(bot, check, **container)
        await telegram.group(telegram.person("Ann")).message("I host board games")

        bot.terminate()
        assert await asyncio.to_thread(bot.wait) == 0
        assert not await passes(check, **container)


async def test_redis_is_healthy_while_it_serves_and_loses_nothing_when_killed(
    compose, start, tmp_path
):
    service, port = compose()["services"]["redis"], str(free_port())
    serve = command(service["command"], "--bind", "127.0.0.1", "--port", port)
    check = health_check(service, "-p", port)

    server = start(serve, cwd=tmp_path)
    await becomes_healthy(server, check)
    with redis.Redis("127.0.0.1", port) as client:
        assert client.config_get("appendfsync") == {"appendfsync": "always"}
        client.set("move", "draw")
    server.kill()
    server.wait()
    assert not await passes(check)

    await becomes_healthy(start(serve, cwd=tmp_path), check)
    with redis.Redis("127.0.0.1", port) as client:
        assert client.get("move") == b"draw"


def test_the_example_settings_as_they_are_say_how_to_add_a_network(compose, tmp_path):
    compose()  # It leaves .env in the folder, where `make run` would find it.

    result = delvebot(tmp_path, "run")

    assert result.returncode == 1
    assert "DELVEBOT_TELEGRAM_TOKEN" in result.stderr
