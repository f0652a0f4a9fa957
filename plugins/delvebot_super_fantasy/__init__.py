"""Super Fantasy, after the game by Marco Valtriani."""

from pathlib import Path

from delvebot import Computer, hookimpl
from delvebot_super_fantasy import _computer
from delvebot_super_fantasy._computer import hints
from delvebot_super_fantasy._game import SuperFantasy
from delvebot_super_fantasy._missions import catalogue

__all__: list[str] = []


@hookimpl
def delvebot_games() -> list[SuperFantasy]:
    return [SuperFantasy()]


@hookimpl
def delvebot_computers() -> list[Computer]:
    return [
        Computer(SuperFantasy.id, "easy", _computer.easy),
        Computer(SuperFantasy.id, "normal", _computer.normal),
        Computer(SuperFantasy.id, "hard", _computer.hard, hints.explain),
    ]


@hookimpl
def delvebot_check(file: Path | None) -> list[str]:
    return catalogue.check(file)
