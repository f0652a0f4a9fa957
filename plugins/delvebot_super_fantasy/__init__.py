"""Super Fantasy, after the game by Marco Valtriani."""

from pathlib import Path

from delvebot import Computer, hookimpl
from delvebot_super_fantasy._computer import hints, levels
from delvebot_super_fantasy._game import SuperFantasy
from delvebot_super_fantasy._missions import catalogue

__all__: list[str] = []


@hookimpl
def delvebot_games() -> list[SuperFantasy]:
    return [SuperFantasy()]


@hookimpl
def delvebot_computers() -> list[Computer]:
    return [
        Computer(SuperFantasy.id, "easy", levels.easy),
        Computer(SuperFantasy.id, "normal", levels.normal),
        Computer(SuperFantasy.id, "hard", levels.hard, hints.explain),
    ]


@hookimpl
def delvebot_check(file: Path | None) -> list[str]:
    return catalogue.check(file)
