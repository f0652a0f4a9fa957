"""A hero's way to every square, in the few bytes that `Ways` in `web/types.js` describes."""

from collections.abc import Sequence
from itertools import pairwise

from delvebot_super_fantasy._grid import DIRECTIONS, Squares, each, flooded
from delvebot_super_fantasy._rules.dungeon import Dungeon


def way_signs(dungeon: Dungeon, rings: Sequence[Squares], dead_ends: Squares = 0) -> str:
    """They are the ways of `Steps.path`. One may also end on `dead_ends`, but not go on."""
    steps = dungeon.terrain.steps
    by_direction = [0] * len(DIRECTIONS)
    for number, (ring, next_ring) in enumerate(pairwise([*rings, 0])):
        starts = ring & ~dungeon.zones if number else ring
        left = next_ring | dead_ends
        for place, reached in enumerate(steps.by_direction(starts)):
            by_direction[place] |= reached & left
            left &= ~reached
        dead_ends &= left
    signs = bytearray(b"." * flooded(by_direction).bit_length())
    for place, squares in enumerate(by_direction):
        for at in each(squares):
            signs[at] = ord("0") + place
    return signs.decode()
