"""The map, as a picture and as text."""

from collections.abc import Callable
from typing import Literal

import msgspec

from delvebot import Picture, Text
from delvebot_super_fantasy._grid import Squares
from delvebot_super_fantasy._picture.scene import Scene, scene_of
from delvebot_super_fantasy._picture.text_map import text_map
from delvebot_super_fantasy._rules.state import DICE_A_TURN, State


def picture(state: State, *, marked: Squares = 0) -> Picture:
    """`marked` are the squares that the active hero may choose from."""
    scene = scene_of(state, marked)
    return Picture(
        msgspec.msgpack.encode(scene), text_map(scene, state.content), _need(state, marked)
    )


def _need(state: State, marked: Squares) -> Literal["low", "normal", "high"]:
    """A player looks at the map as their turn begins, and must when they choose a square."""
    if marked:
        return "high"
    turn_begins = state.turn and state.turn.dice >= DICE_A_TURN
    return "normal" if turn_begins or state.result else "low"


def draw(scene: bytes, say: Callable[[Text], str]) -> bytes:
    """A PNG. Any number of threads may draw at once."""
    # Simulations and the terminal never draw, and need not load Pillow.
    from delvebot_super_fantasy._picture.painting import png

    return png(msgspec.msgpack.decode(scene, type=Scene), say)
