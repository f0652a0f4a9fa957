"""Says whether the bot is well: in a file for `delvebot health`, and over HTTP."""

import fcntl
import os
import socket
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from delvebot._background.metrics import REGISTRY
from delvebot._contracts.settings import SetupError

_STALE_SECONDS = 30


@contextmanager
def beating(data_dir: Path) -> Iterator[Callable[[], None]]:
    """Give the function to call whenever Redis has answered."""
    path = _path(data_dir)
    with path.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_SH)
        yield path.touch


def pulse_trouble(data_dir: Path) -> str | None:
    path = _path(data_dir)
    try:
        with path.open() as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        stale = time.time() - path.stat().st_mtime > _STALE_SECONDS
        return f"The bot has not reached Redis for {_STALE_SECONDS} seconds." if stale else None
    except FileNotFoundError:
        pass
    return f"No bot is running with the data folder {data_dir}."


def _path(data_dir: Path) -> Path:
    return data_dir / f"pulse-{socket.gethostname()}"  # Containers may share the folder.


@asynccontextmanager
async def monitor(host: str, port: int, trouble: Callable[[], str]) -> AsyncIterator[None]:
    """Serve `/healthz`, `/readyz` and `/metrics`. `trouble` says why the bot is not ready."""

    async def alive(_request: web.Request) -> web.Response:
        return web.Response(text="alive\n")

    async def ready(_request: web.Request) -> web.Response:
        why = trouble()
        return web.Response(text=f"{why or 'ready'}\n", status=503 if why else 200)

    async def metrics(_request: web.Request) -> web.Response:
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=generate_latest(REGISTRY), headers=headers)

    app = web.Application()
    app.add_routes(
        [web.get("/healthz", alive), web.get("/readyz", ready), web.get("/metrics", metrics)]
    )
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            why = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
            raise SetupError(f"DELVEBOT_MONITOR: cannot listen on {host}:{port}: {why}.") from None
        yield
    finally:
        await runner.cleanup()
