"""`delvebot check` and `delvebot health`."""

import asyncio
from pathlib import Path

import click

from delvebot._cli.startup import (
    configure,
    configured_transports,
    load_plugins,
    network_advice,
    warn_of_slips,
)
from delvebot._contracts.settings import SetupError
from delvebot._service.bot import Bot
from delvebot._service.health import pulse_trouble
from delvebot._setup.config import Config
from delvebot._setup.plugins import Plugins
from delvebot._store import fitness
from delvebot._store.connection import connect
from delvebot._store.database import Database
from delvebot._store.errors import Outage
from delvebot._store.keys import Keys


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
def check(file: Path | None) -> None:
    """Check settings, plugins, Redis and credentials, or a mission FILE, and say what to mend."""
    config = None if file else configure(quiet=True)
    plugins = load_plugins()
    if config:
        warn_of_slips()
    found: list[str] = []
    for plugin, hook in plugins.implementations("check"):
        try:
            found += hook(file=file)
        except SetupError:
            raise
        except Exception as error:
            plugins.fault(plugin, f"delvebot_check failed ({error!r})")
    if config:
        found = [*asyncio.run(_findings(config, plugins)), *found]
    if plugins.faults:
        raise SystemExit(1)
    if not found:
        raise click.ClickException("No installed plugin reads this kind of file.")
    click.echo("\n".join(found))


@click.command()
def health() -> None:
    """Succeed if a bot is running with this data folder, and is listening, storing and sending."""
    if trouble := pulse_trouble(Config.load().data_dir):
        raise click.ClickException(trouble)
    click.echo("The bot is running.")


async def _findings(config: Config, plugins: Plugins) -> list[str]:
    transports = configured_transports(plugins)
    async with connect(config) as redis:
        database = Database(redis.client, Keys())
        try:
            await fitness.try_a_write(database)
        except Outage as outage:
            raise SetupError(f"Cannot use {redis.where}: {outage}.") from None
        risks = [await fitness.eviction_risk(redis.client), await fitness.crash_risk(redis.client)]
        async with Bot(config, database, plugins, transports).connected() as names:
            return [
                f"✓ Plugins: {', '.join(plugins.names)}",
                f"✓ Games: {', '.join(plugins.games)}",
                f"✓ Games are kept in {redis.where}",
                *(f"⚠ {risk}" for risk in risks if risk),
                *(f"✓ Signed in to {network} as {name}" for network, name in names.items()),
                *([] if names else [network_advice(plugins)]),
            ]
