"""The numbers that decide how large and how hard a generated dungeon is."""

from delvebot_super_fantasy._content.kinds import Fate

# The floor plan. Sizes are in squares, and pairs are the least and the most.
MAP_SIZE = (20, 16)
ROOMS = (5, 7)
ROOM_WIDTH = (4, 7)
ROOM_HEIGHT = (4, 5)
LOOP_CHANCE = 0.55
SHORTEST_WALK = 20
"""From the entrance past every target. A dungeon with a shorter one is drawn again."""
WALK_THROUGH_WALLS = 0.75
"""The least share of that walk which is left, were every thin wall down."""

# What is in the rooms.
BARRELS = (3, 4)
CHESTS = (2, 2)
TRAPS = (1, 3)
TRAPPED_CHANCE = 0.2
TESTED_CHANCE = 0.5
SPAWNS = (
    {Fate.DROP: "runt"},
    {Fate.RED: "guard"},
    {Fate.GREEN: "slinger"},
    {Fate.SKULL: "hound"},
)
ENDLESS_PORTAL_FROM_PARTY = 2
"""A portal that cannot be sealed would wear a lone hero down."""

# Monsters. A kind that is listed twice is twice as likely.
SMALL = ("runt", "runt", "guard", "guard", "slinger", "slinger", "hound", "hound", "shaman")
BIG = ("ogre", "toad")
BIG_FROM_PARTY = (2, 5)
"""There is one big monster for each of these."""
SMALL_A_ROOM = (0.8, 1.5, 2.0, 2.4, 2.7, 3.0)
"""For 1 to 6 heroes."""

# The clock: see `round_limit.py`.
SQUARES_A_ROUND = 12.0
DICE_A_DOOR = 4.5
DICE_A_TEST = 4.5
DICE_A_HEART = 2.2
DICE_A_PORTAL = 10.0
DICE_A_ROUND = (5.0, 9.0, 12.0, 15.0, 19.0, 23.0)
"""What 1 to 6 heroes put to good use."""
SPARE_ROUNDS = (1.2, 0.7, 0.0, 0.2, 0.8, 1.2)
"""For 1 to 6 heroes."""
