"""The numbers that decide how large and how hard a generated dungeon is."""

from typing import NamedTuple

from delvebot_super_fantasy._content.kinds import Fate


class Size(NamedTuple):
    """A weekday's dungeons. Monsters are counted for a lone hero."""

    walk: tuple[int, int]
    """The least and the most steps from the entrance past every target."""
    most_sides: int
    hoards: int
    guards: int
    """In the crossing."""
    others: int
    """In and beyond the lair."""
    big_from_party: int
    """The crossing has a big monster for so many heroes or more."""
    tested: float
    """The chance that a goal's thing asks for a roll."""
    trapped: float
    """The chance for a door or a chest."""


WEEK = {
    "monday": Size((15, 30), 1, 0, 2, 0, 3, tested=0, trapped=0),
    "tuesday": Size((15, 42), 1, 0, 2, 1, 2, tested=0.3, trapped=0.1),
    "wednesday": Size((19, 46), 1, 1, 2, 1, 3, tested=0.3, trapped=0.1),
    "thursday": Size((12, 44), 1, 1, 2, 0, 3, tested=0.4, trapped=0.15),
    "friday": Size((18, 54), 2, 0, 2, 0, 1, tested=0.4, trapped=0.1),
    "saturday": Size((17, 48), 1, 1, 2, 1, 3, tested=0.4, trapped=0.2),
    "sunday": Size((20, 56), 2, 1, 2, 1, 3, tested=0.4, trapped=0.15),
}

# The floor plan. Sizes are in squares, and pairs are the least and the most.
LONGEST_PASSAGE = 14
DETOUR = (2, 16)
"""How many steps longer the long way is."""
WALK_THROUGH_WALLS = 0.7
"""The least share of the walk which is left, were every thin wall down."""
BACK_CHANCE = 0.3
"""That an exit is beside the entrance."""

# What is in the rooms.
LEVERS_OR_PORTALS = 2
SEALED_SPAWNS = ({Fate.RED: "runt"}, {Fate.GREEN: "runt"}, {Fate.SKULL: "runt"})
"""They pile up in a sleeping room, and a lone hero must then walk into it."""
ENDLESS_SPAWNS = (
    {Fate.DROP: "runt"},
    {Fate.RED: "guard"},
    {Fate.GREEN: "slinger"},
    {Fate.SKULL: "hound"},
)
ENDLESS_PORTAL_FROM_PARTY = 3
"""A portal that cannot be sealed would wear one or two heroes down."""
BIG_AND_BOSS = 3
"""Fewer heroes than this do not have to get past both."""
REINFORCEMENTS = ((1, 0, 2), (0, 1, 1), (1, 0, 1), (1, 1, 1), (1, 0, 2))
"""What the second to the sixth hero adds: in the crossing, in the detour, and further on."""
