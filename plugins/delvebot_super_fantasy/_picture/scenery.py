"""What never moves, and several looks share."""

from delvebot_super_fantasy._picture.pen import (
    DARK_WOOD,
    GOLD,
    INK,
    IRON,
    SHADOW,
    STEEL,
    WHITE,
    Pen,
)
from delvebot_super_fantasy._picture.style import Tables

BONE = "#f4ecd8"


def table(
    pen: Pen, colours: Tables, variant: int, west: bool, north: bool, east: bool, south: bool
) -> None:
    """It runs on into its neighbours."""
    left = -1 if west else 6
    top = -1 if north else 9
    right = 101 if east else 94
    bottom = 101 if south else 85
    if not south:
        pen.box(SHADOW, max(left, 0), 60, min(right, 99), 96, 0, corner=0)
        for leg, runs_on in (12, west), (76, east):
            if not runs_on:
                pen.box(DARK_WOOD, leg, 70, leg + 12, 94)
    pen.box(INK, left, top, right, bottom, 0, corner=0)
    left += 0 if west else 3
    top += 0 if north else 3
    right -= 0 if east else 3
    for colour, lip in (colours.edge, 3), (colours.top, 11):
        pen.box(colour, left, top, right, bottom if south else bottom - lip, 0, corner=0)
    for y in 32, 54:
        pen.line(colours.grain, f"{left + 4},{y} {right - 4},{y}")
    (_roast, _ale, _cheese)[variant](pen)


def _roast(pen: Pen) -> None:
    pen.oval(STEEL, 50, 44, 29, 21)
    pen.line(BONE, "54,42 72,30", 6, 2)
    pen.oval("#d2572e", 44, 46, 15, 12, 2.5)


def _ale(pen: Pen) -> None:
    pen.line(STEEL, "58,34 72,38 70,52 58,55", 4, 2)
    pen.box(GOLD, 34, 28, 61, 62)
    pen.blob(WHITE, "31,30 36,19 48,17 61,20 64,30 48,34", 2.5)


def _cheese(pen: Pen) -> None:
    pen.shape("#ffdf6b", "25,42 60,22 75,40 75,62 25,62")
    pen.line(INK, "25,42 75,40", 2)
    pen.oval("#d99a1e", 42, 52, 5, 4, 0, pair=True)


def rubble(pen: Pen) -> None:
    for stone in "-4,8 16,2 26,18 8,30", "76,76 92,66 104,86 84,98", "2,78 18,74 22,92 4,98":
        pen.shape("#77708c", stone)
    for stone in "78,6 96,4 98,22 84,24", "40,58 50,54 54,64 43,67", "56,28 64,26 66,35 57,36":
        pen.shape("#9992ad", stone, 2.5)


def glow(pen: Pen, outer: str = "#ffc450", inner: str = "#ffd060") -> None:
    """Of a light on the face of a wall. It reaches the square below."""
    pen.oval(outer + "28", 50, 76, 52, 50, 0)
    pen.oval(inner + "48", 50, 68, 32, 32, 0)


def lantern(pen: Pen, glass: str) -> None:
    glow(pen, glass, glass)
    pen.line(IRON, "42,50 50,38 58,50", 4, 2)
    pen.box(glass, 37, 56, 63, 88)
    pen.oval(WHITE, 50, 73, 6, 9, 0)
    pen.shape(IRON, "33,58 42,48 58,48 67,58")
    pen.box(IRON, 34, 86, 66, 94)


def skull(pen: Pen, x: int, y: int, outline: str) -> None:
    for colour, by in (outline, 3), (BONE, 0):
        pen.oval(colour, x, y, 14 + by, 12 + by, 0)
        pen.box(colour, x - 8 - by, y + 4, x + 8 + by, y + 18 + by, 0)
    for aside in -6, 6:
        pen.oval(outline, x + aside, y + 2, 4, 4.5, 0)


def torch(pen: Pen) -> None:
    glow(pen)
    pen.shape(IRON, "41,74 59,74 53,98 47,98")
    pen.blob("#ff8a1e", "53,36 57,52 64,64 57,76 43,76 37,63 45,52", 2.5)
    pen.blob("#fff08a", "51,55 56,68 50,74 44,68", 0)
