"""`/healthz`, `/readyz` and `/metrics`."""

import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from delvebot._contracts.settings import SetupError
from delvebot._metrics import REGISTRY


@asynccontextmanager
async def monitor(host: str, port: int, trouble: Callable[[], str]) -> AsyncIterator[None]:
    """`trouble` says why the bot is not ready, if it is not."""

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
