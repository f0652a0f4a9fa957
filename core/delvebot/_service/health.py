"""Says whether the bot is well: in a file for `delvebot health`, and over HTTP."""

import asyncio
import fcntl
import glob
import os
import socket
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NoReturn

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from delvebot._background.metrics import REGISTRY
from delvebot._background.troubles import Troubles
from delvebot._contracts.settings import SetupError

_STALE_SECONDS = 30
_PASSING_SECONDS = 10
"""A trouble that ends sooner makes the bot unready, but not unhealthy."""
_PULSE_SECONDS = 1
_PULSE_BYTES = 1000  # Always the same, so that a full disk does not stop it.


async def keep_pulse(data_dir: Path, troubles: Troubles) -> NoReturn:
    """Keep the time and this process's lasting troubles in a file, for `delvebot health`."""
    path = data_dir / f"{_pulse_name()}{os.getpid()}"
    try:
        with path.open("wb", buffering=0) as file:
            fcntl.flock(file, fcntl.LOCK_SH)
            while path.exists():
                pulse = f"{time.monotonic()}\n{'; '.join(troubles.causes(_PASSING_SECONDS))}"
                with suppress(OSError):
                    os.pwrite(file.fileno(), pulse.encode().ljust(_PULSE_BYTES)[:_PULSE_BYTES], 0)
                await asyncio.sleep(_PULSE_SECONDS)
    except OSError as error:
        raise SetupError(f"Cannot write to the data folder {data_dir}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            path.unlink()
    raise SetupError(f"The data folder {data_dir} has been removed or emptied.")


def pulse_trouble(data_dir: Path) -> str | None:
    """What is wrong with any process of this machine or container."""
    pulses = [_read_pulse(path) for path in data_dir.glob(f"{glob.escape(_pulse_name())}*")]
    running = [pulse for pulse in pulses if pulse is not None]
    if not running:
        return f"No bot is running with the data folder {data_dir}."
    for written, _newline, trouble in (pulse.strip().partition("\n") for pulse in running):
        if time.monotonic() - float(written or 0) > _STALE_SECONDS:
            return f"The bot has given no sign of life for {_STALE_SECONDS} seconds."
        if trouble:
            return f"The bot is running, but: {trouble}."
    return None


def _pulse_name() -> str:
    return f"pulse-{socket.gethostname()}+"  # Containers may share the folder.


def _read_pulse(path: Path) -> str | None:
    """None for that of a process that has died, which is cleared away."""
    with suppress(FileNotFoundError), path.open(errors="replace") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return file.read()
        if file.read():  # Or it is being made just now.
            with suppress(OSError):
                path.unlink()
    return None


@asynccontextmanager
async def monitor(host: str, port: int, troubles: Troubles) -> AsyncIterator[None]:
    """Serve `/healthz`, `/readyz` and `/metrics`."""

    def answer(causes: list[str], well: str) -> web.Response:
        return web.Response(
            text="\n".join([*(causes or [well]), ""]), status=503 if causes else 200
        )

    async def alive(_request: web.Request) -> web.Response:
        return answer(troubles.causes(_PASSING_SECONDS), "alive")

    async def ready(_request: web.Request) -> web.Response:
        return answer(troubles.causes(), "ready")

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
