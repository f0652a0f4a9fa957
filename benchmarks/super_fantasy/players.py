"""The computers, and two stand-ins for people."""

import re
from collections.abc import Sequence
from functools import cache
from random import Random

from delvebot import Computer
from delvebot._setup.plugins import Plugins
from delvebot._words.wording import Reader
from delvebot_super_fantasy._game import SuperFantasy
from delvebot_super_fantasy._rules.state import State
from delvebot_super_fantasy._screens.first import first_page

FIRST_BUTTON = "first-button"
_GOOD_ODDS = 60
_READER = Reader("en", names=["Player"] * 6)


@cache
def computers() -> dict[str, Computer]:
    installed = Plugins.installed().computers(SuperFantasy.id)
    return {**installed, FIRST_BUTTON: Computer(SuperFantasy.id, FIRST_BUTTON, first_button)}


def first_button(view: State, moves: Sequence[str], _random: Random) -> str:
    """Taps the board's first move whose button shows 60% or more, or no odds of success."""
    buttons = (button for row in first_page(view).rows for button in row if button.move in moves)
    for button in buttons:
        odds = re.fullmatch(r"\d🎲 (\d+)%", _READER.say(button.label))
        if not odds or int(odds[1]) >= _GOOD_ODDS:
            return button.move
    raise AssertionError("every board has a move with no odds")


def with_hero(computer: Computer, hero: str) -> Computer:
    """The same player, who takes this hero. With `any`, they draw lots for one."""

    def choose(view: State, moves: Sequence[str], random: Random) -> str:
        if view.round:
            return computer.choose(view, moves, random)
        return random.choice(moves) if hero == "any" else f"hero {hero}"

    return Computer(computer.game, computer.level, choose)
