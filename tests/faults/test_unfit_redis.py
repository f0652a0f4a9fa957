"""`check` and start-up name what is wrong with a Redis."""

import asyncio
import ssl
import subprocess

import pytest

from tests.bot_process import delvebot
from tests.chaos.stores import DURABLE, refusing_writes
from tests.cli.test_setup import BEGIN, assert_one_line
from tests.faults.test_redis import REFUSALS
from tests.servers import RedisServer, free_port


@pytest.fixture
def server_with(tmp_path):
    servers = []

    def start(*options):
        servers.append(RedisServer(tmp_path, *options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ((), "loses games in a crash"),
        (("--appendonly", "yes"), "can lose the last moves"),
        (
            (*DURABLE, "--maxmemory", "1gb", "--maxmemory-policy", "volatile-lru"),
            "throws games away",
        ),
        (DURABLE, None),
    ],
)
@pytest.mark.slow
def test_check_warns_of_a_redis_that_can_lose_games(server_with, tmp_path, options, warning):
    result = delvebot(tmp_path, "check", redis_url=server_with(*options).url)
    warnings = [line for line in result.stdout.splitlines() if line.startswith("⚠")]
    assert result.returncode == 0
    assert [warning in line for line in warnings] == ([True] if warning else [])


async def test_start_up_warns_of_one_that_evicts(server_with, start):
    server = server_with("--maxmemory", "1gb", "--maxmemory-policy", "allkeys-lru")
    assert "throws games away" in (await start(redis_url=server.url).ready()).log


@pytest.mark.parametrize("refusal", REFUSALS)
@pytest.mark.slow
def test_check_fails_on_one_that_takes_no_writes(redis, tmp_path, refusal):
    with refusing_writes(redis, refusal):
        assert_one_line(delvebot(tmp_path, "check", redis_url=redis.url), REFUSALS[refusal])


@pytest.mark.parametrize("command", ["check", "play"])
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--rename-command", "EVAL", "", "--rename-command", "EVALSHA", ""), "no scripting"),
        (("--user", "default", "on", "nopass", "~*", "+@all", "-@scripting"), "lacks a permission"),
    ],
)
@pytest.mark.slow
def test_one_without_scripting_is_refused(server_with, tmp_path, options, cause, command):
    assert_one_line(delvebot(tmp_path, command, redis_url=server_with(*options).url), cause)


async def test_a_bad_certificate_is_called_that(tmp_path):
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    command = [*request, "-keyout", key, "-out", certificate]
    await asyncio.to_thread(subprocess.run, command, check=True, capture_output=True)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    port = free_port()
    async with await asyncio.start_server(lambda *_streams: None, "127.0.0.1", port, ssl=tls):
        url = f"rediss://127.0.0.1:{port}"
        result = await asyncio.to_thread(delvebot, tmp_path, "check", redis_url=url)
    assert_one_line(result, "its TLS certificate is not trusted")


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("redis+sentinel://:hunter2@127.0.0.1", "must look like redis+sentinel://"),
        ("redis+sentinel://127.0.0.1:x/games", "must look like redis+sentinel://"),
        (f"redis+sentinel://:hunter2@127.0.0.1:{free_port()}/games", "no Sentinel knows"),
    ],
    ids=["no name", "bad port", "nobody there"],
)
@pytest.mark.slow
def test_a_wrong_sentinel_address_gives_one_line(tmp_path, url, complaint):
    assert_one_line(delvebot(tmp_path, "check", redis_url=url), complaint)


def test_an_old_server_on_path_is_passed_over(tmp_path, monkeypatch):
    old = tmp_path / "redis-server"
    old.write_text("#!/bin/sh\necho 'Redis server v=6.0.16 sha=0'\n")
    old.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    result = delvebot(tmp_path, "play", stdin=BEGIN)
    assert f"Passing over {old}" in result.stderr
    assert not (tmp_path / "data/embedded").exists()
    assert "draw or pass" in result.stdout
