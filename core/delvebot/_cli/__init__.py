"""The `delvebot` command."""

from typing import Any

import click

from delvebot._cli.announce import announce
from delvebot._cli.bar import bar
from delvebot._cli.chats import chats
from delvebot._cli.check import check, health
from delvebot._cli.logs import shortened
from delvebot._cli.plugins import plugins
from delvebot._cli.replay import replay
from delvebot._cli.run import play, run
from delvebot._cli.simulate import simulate
from delvebot._cli.tables import tables
from delvebot._contracts.settings import SetupError
from delvebot._store.errors import Outage
from delvebot._words.options import WrongOption


class _Group(click.Group):
    """Shows an operator's mistake as one message, with no traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (SetupError, WrongOption) as error:
            raise click.ClickException(shortened(str(error))) from None
        except Outage as outage:
            raise click.ClickException(f"Cannot use Redis: {outage}.") from None
        except MemoryError:
            raise click.ClickException("There is not enough memory for this.") from None
        except click.UsageError as error:
            raise click.UsageError(shortened(error.format_message()), error.ctx) from None
        except click.ClickException as error:
            raise click.ClickException(shortened(error.message)) from None


@click.group(
    cls=_Group,
    commands=[run, play, replay, simulate, check, plugins, health, tables, chats, bar, announce],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="delvebot")
def main() -> None:
    """Board games for Telegram groups, Matrix rooms and the terminal."""
