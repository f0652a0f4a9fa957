"""Figures, as they are printed."""

from collections.abc import Mapping, Sequence
from math import inf
from statistics import median, quantiles

import click


def verdict(what: str, figure: float, *, at_least: float = -inf, at_most: float = inf) -> None:
    target = f"at least {at_least:g}" if at_most == inf else f"at most {at_most:g}"
    outcome = "met" if at_least <= figure <= at_most else "MISSED"
    click.echo(f"{what}: {figure:.3f} (target: {target}; {outcome})")


def p99(seconds: Sequence[float]) -> float:
    return quantiles(seconds, n=100, method="inclusive")[-1]


def answers(seconds: Sequence[float]) -> str:
    middle, tail = median(seconds) * 1000, p99(seconds) * 1000
    return f"{len(seconds)} taps, median {middle:.2f} ms, p99 {tail:.2f} ms"


def shares(cpu: Mapping[str, float], seconds: float) -> str:
    return ", ".join(f"{name} {used / seconds:.1%}" for name, used in cpu.items())
