"""`delvebot plugins`."""

import click

from delvebot._cli.startup import configure, load_plugins
from delvebot._setup.plugins import entry_points


@click.command()
def plugins() -> None:
    """List the installed plugins, and what each adds."""
    config = configure(quiet=True)
    loaded = load_plugins()
    points = entry_points()
    width = max((len(point.name) for point in points), default=0)
    for number, point in enumerate(points):
        if point.name in config.disabled_plugins:
            state = "disabled"
        elif point.name in [earlier.name for earlier in points[:number]]:
            state = "skipped"
        else:
            state = "; ".join(loaded.offers(point.name)) or "skipped"
        source = f"{point.dist.name} {point.dist.version}" if point.dist else point.value
        click.echo(f"{point.name:<{width}}  {source}  {state}")
