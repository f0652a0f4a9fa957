"""Welcome to the Dungeon, by Masato Uesugi."""

from delvebot import Computer, hookimpl
from delvebot_welcome import _game
from delvebot_welcome._computer import hints, simple
from delvebot_welcome._computer.hard import hard

__all__: list[str] = []


@hookimpl
def delvebot_games() -> list[_game.Welcome]:
    return [_game.Welcome()]


@hookimpl
def delvebot_computers() -> list[Computer]:
    return [
        Computer(_game.Welcome.id, "easy", simple.easy),
        Computer(_game.Welcome.id, "normal", simple.normal),
        Computer(_game.Welcome.id, "hard", hard, hints.explain),
    ]
