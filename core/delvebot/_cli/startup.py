"""What several commands do first."""

from typing import Any

import click

from delvebot._cli.logs import start_log
from delvebot._config import Config
from delvebot._contracts.game import Game
from delvebot._contracts.transport import Transport
from delvebot._matching import matches
from delvebot._plugins import Plugins


def configure(*, quiet: bool) -> Config:
    """Read the settings and set up the log."""
    config = Config.load()
    config.make_data_dir()
    start_log(config, quiet=quiet)
    return config


def configured_transports(plugins: Plugins) -> list[Transport]:
    configured = (kind.configure() for _plugin, kind in plugins.transports.values())
    return [transport for transport in configured if transport]


def network_advice(plugins: Plugins) -> str:
    ways = (kind.setup_advice for _plugin, kind in plugins.transports.values())
    return "\n  ".join(["No network is set up. To add one:", *filter(None, ways)])


def find_game(plugins: Plugins, name: str) -> Game[Any, Any, Any]:
    found = matches(name, {game: [game] for game in plugins.games})
    if len(found) != 1:
        raise click.ClickException(f"There is no game {name!r}. Try {' or '.join(plugins.games)}.")
    return plugins.games[found[0]]
