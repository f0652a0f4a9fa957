"""Welcome to the Dungeon, by Masato Uesugi."""

from delvebot import Computer, hookimpl
from delvebot_welcome import _computer, _game

__all__: list[str] = []


@hookimpl
def delvebot_games() -> list[_game.Welcome]:
    return [_game.Welcome()]


@hookimpl
def delvebot_computers() -> list[Computer]:
    return [Computer(_game.Welcome.id, "normal", _computer.normal)]
