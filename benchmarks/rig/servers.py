"""A real Redis and the real `delvebot run`, each in a fresh folder."""

import os
import shutil
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.rig.processes import Process, started
from tests.bot_process import DELVEBOT, environment
from tests.servers import free_port
from tests.telegram.standin import StandIn

fsync_option = click.option(
    "--fsync",
    type=click.Choice(["always", "everysec"]),
    default="always",
    help="Redis's appendfsync. The bot's own Redis and docker-compose use always.",
)


@dataclass(frozen=True)
class Redis:
    url: str
    process: Process


@dataclass(frozen=True)
class Service:
    """A bot, and the stand-in that it talks to."""

    telegram: StandIn
    processes: dict[str, Process]


@contextmanager
def _fresh_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="delvebot-bench-") as name:
        yield Path(name)


@asynccontextmanager
async def redis_server(fsync: str) -> AsyncIterator[Redis]:
    program = shutil.which("redis-server") or shutil.which("valkey-server")
    if not program:
        raise click.ClickException("redis-server is not on PATH: `make bench` installs it.")
    port = free_port()
    command = [program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    command += ["--appendonly", "yes", "--appendfsync", fsync]
    with _fresh_folder() as folder:
        async with started(command, folder, os.environ, "Ready to accept") as process:
            yield Redis(f"redis://127.0.0.1:{port}", process)


@asynccontextmanager
async def delvebot(
    redis: Redis, under: Sequence[str] = (), *, web: bool = False, paced: bool = False
) -> AsyncIterator[Service]:
    """`under` is a command that runs a Python program, such as a profiler.

    If `paced`, the stand-in has Telegram's rate limits, and the bot keeps to them.
    """
    port = free_port()
    with _fresh_folder() as folder:
        async with _telegram(flood_control=paced) as telegram:
            settings = environment(
                folder,
                telegram_token=telegram.token,
                telegram_api_url=telegram.url,
                redis_url=redis.url,
                pacing="on" if paced else "off",
                commands_a_minute=10**6,
                web_most_pages=4000,
                **({"web_url": f"http://127.0.0.1:{port}", "web_listen": port} if web else {}),
            )
            async with started(
                [*under, DELVEBOT, "run"], folder, _direct(settings), "Ready"
            ) as bot:
                yield Service(telegram, {"bot": bot, "redis": redis.process})


@asynccontextmanager
async def peer_bot(python: str, file: str, *options: str) -> AsyncIterator[Service]:
    with _fresh_folder() as folder:
        async with _telegram() as telegram:
            program = str(Path(__file__).with_name(file))
            command = [python, "-P", program, telegram.url, telegram.token, *options]
            async with started(command, folder, _direct(dict(os.environ)), "Ready") as bot:
                yield Service(telegram, {"bot": bot})


@asynccontextmanager
async def _telegram(*, flood_control: bool = False) -> AsyncIterator[StandIn]:
    async with StandIn(flood_control=flood_control) as telegram:
        yield telegram
        if flood_control:
            click.echo(f"The stand-in refused {len(telegram.refusals)} calls.")
        elif telegram.refusals:
            raise RuntimeError(f"The stand-in refused calls: {telegram.refusals[:5]}")


def _direct(variables: dict[str, str]) -> dict[str, str]:
    return {name: v for name, v in variables.items() if not name.lower().endswith("_proxy")}
