"""Small signs that stand by themselves, where the chat has an emoji or a word."""

from delvebot_super_fantasy._content.kinds import Fate
from delvebot_super_fantasy._picture import emblems
from delvebot_super_fantasy._picture.pen import (
    DARK_WOOD,
    GOLD,
    INK,
    IRON,
    RED,
    STEEL,
    WHITE,
    WOOD,
    Pen,
)

_BOLTS = {Fate.RED: "#ff4a4a", Fate.GREEN: "#4cd04a", Fate.BLUE: "#3fa9f5"}


def fate(pen: Pen, symbol: Fate) -> None:
    if symbol is Fate.SKULL:
        emblems.skull(pen)
    elif symbol is Fate.DROP:
        pen.blob("#8fe3ff", "50,3 65,30 81,62 70,88 50,95 30,88 19,62 35,30", 5)
        pen.line(WHITE, "33,62 35,73 43,81", 5)
    else:
        bolt(pen, _BOLTS[symbol])


def bolt(pen: Pen, colour: str) -> None:
    pen.shape(colour, "64,3 18,57 45,57 35,97 83,39 55,39", 5)


def star(pen: Pen) -> None:
    pen.star(GOLD, 50, 54, 50, 23, 5, 5)


def stun(pen: Pen) -> None:
    pen.line(WHITE, "50,30 12,44 22,68 50,74 78,68 88,44 50,30", 6, 3)
    for x, y in (26, 66), (75, 62), (52, 26):
        pen.star("#fff36b", x, y, 25, 12, 5, 4)


def warning(pen: Pen) -> None:
    pen.shape(GOLD, "50,5 98,90 2,90", 6)
    pen.line(INK, "50,36 50,60", 11)
    pen.oval(INK, 50, 77, 6.5, 6.5, 0)


def pin(pen: Pen) -> None:
    pen.line(STEEL, "40,60 10,91", 6, 3)
    pen.shape(RED, "18,42 40,38 58,20 58,4 96,42 80,42 62,60 58,82", 5)
    pen.line("#ff9f9f", "48,44 63,29", 5)


def sleep(pen: Pen) -> None:
    pen.shape("#d6ebff", "4,38 56,38 56,52 28,80 56,80 56,95 4,95 4,81 32,53 4,53", 6)
    pen.shape("#d6ebff", "58,5 97,5 97,16 77,38 97,38 97,50 58,50 58,39 78,17 58,17", 6)


def door(pen: Pen) -> None:
    """From the front. The map shows one from above."""
    pen.shape(WOOD, "16,95 16,34 24,16 38,6 62,6 76,16 84,34 84,95", 4)
    pen.line(DARK_WOOD, "39,9 39,92", pair=True)
    for y in 30, 72:
        pen.box(IRON, 16, y, 84, y + 10, 2.5, corner=1)
    pen.oval(GOLD, 70, 56, 7, 7)
