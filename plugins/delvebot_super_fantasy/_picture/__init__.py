"""The map, as a picture and as text, and the picture of a game's end."""

from collections.abc import Callable, Sequence
from typing import Literal

import msgspec
from msgspec.structs import replace

from delvebot import Picture, Text
from delvebot_super_fantasy._grid import Squares
from delvebot_super_fantasy._picture.scene import RESULTS, Deeds, Ending, Scene, Veteran, scene_of
from delvebot_super_fantasy._picture.text_map import text_map
from delvebot_super_fantasy._rules.state import DICE_A_TURN, State

__all__ = ["Deeds", "draw", "ending_picture", "picture"]


def picture(state: State, *, marked: Squares = 0, whole: bool = False) -> Picture:
    """The map around the action, or all of it if `whole`. The text always has all of it.

    `marked` are the squares that the active hero may choose from.
    """
    scene = scene_of(state, marked, whole=whole)
    return Picture(
        msgspec.msgpack.encode(scene), text_map(scene, state.content), _need(state, marked)
    )


def ending_picture(state: State, deeds: Sequence[Deeds]) -> Picture:
    """Of a game that is over. `deeds` are in the order of `state.heroes`."""
    if not state.result:
        raise ValueError("the game is not over")
    content = state.content
    party = [
        Veteran(hero.kind.id, hero.kind.name, done)
        for hero, done in zip(state.heroes, deeds, strict=True)
    ]
    ending = Ending(state.result, content.difficulty.name, state.round, content.rounds, party)
    scene = replace(scene_of(state, 0), ending=ending)
    return Picture(msgspec.msgpack.encode(scene), RESULTS[state.result], "high")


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
