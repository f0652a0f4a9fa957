"""A figure beside its target."""

from math import inf

import click


def verdict(what: str, figure: float, *, at_least: float = -inf, at_most: float = inf) -> None:
    target = f"at least {at_least:g}" if at_most == inf else f"at most {at_most:g}"
    outcome = "met" if at_least <= figure <= at_most else "MISSED"
    click.echo(f"{what}: {figure:.2f} (target: {target}; {outcome})")
