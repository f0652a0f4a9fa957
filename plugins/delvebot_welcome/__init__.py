"""Welcome to the Dungeon, by Masato Uesugi."""

from delvebot import Computer, hookimpl
from delvebot_welcome import _computer, _game, _hint
from delvebot_welcome._hard.player import hard

__all__: list[str] = []


@hookimpl
def delvebot_games() -> list[_game.Welcome]:
    return [_game.Welcome()]


@hookimpl
def delvebot_computers() -> list[Computer]:
    return [
        Computer(_game.Welcome.id, "easy", _computer.easy),
        Computer(_game.Welcome.id, "normal", _computer.normal),
        Computer(_game.Welcome.id, "hard", hard, _hint.explain),
    ]
