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

# What is in the rooms.
BARRELS = (3, 4)
CHESTS = (2, 3)
TRAPS = (1, 3)
TRAPPED_CHANCE = 0.15
TESTED_CHANCE = 0.5
SPAWNS = (
    {Fate.DROP: "runt"},
    {Fate.RED: "guard", Fate.GREEN: "runt"},
    {Fate.GREEN: "slinger", Fate.BLUE: "runt"},
    {Fate.SKULL: "hound", Fate.RED: "runt"},
)

# Monsters. A kind that is listed twice is twice as likely.
SMALL = ("runt", "runt", "runt", "guard", "guard", "slinger", "slinger", "hound", "shaman")
BIG = ("ogre", "toad")
BIG_FROM_PARTY = (3, 5)
"""There is one big monster for each of these."""
SMALL_A_ROOM = (0.8, 1.5, 2.1, 2.7, 3.2, 3.6)
"""For 1 to 6 heroes."""

# The clock: see `clock.py`.
SQUARES_A_ROUND = 9.0
DICE_A_DOOR = 3.5
DICE_A_TEST = 3.5
DICE_A_HEART = 2.6
DICE_A_ROUND = (5.0, 11.0, 17.0, 23.0, 29.0, 35.0)
"""What 1 to 6 heroes put to good use."""
SPARE_ROUNDS = (1.2, 0.3, 0.0, 0.1, 0.0, 0.3)
"""For 1 to 6 heroes."""
