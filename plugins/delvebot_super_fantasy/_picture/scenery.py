"""What never moves: flagstones, furniture and litter. `variant` keeps neighbours from matching."""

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

_BONE = "#f4ecd8"


def flagstone(pen: Pen, variant: int) -> None:
    """Translucent, to take each room's colour."""
    pen.shape("#ffffff70", "3,14 4,7 9,3 91,3 96,7 97,14 91,8 9,8", 0)
    pen.box(f"#ffffff{(0x48, 0x54, 0x3E)[variant % 3]:02x}", 3, 8, 97, 97, 0, corner=9)
    if variant == 0:
        for crack in "70,6 63,22", "63,22 72,34", "63,22 50,28":
            pen.line("#1c142424", crack, 4)
    elif variant == 1:
        pen.oval("#1c14241c", 26, 72, 7, 5, 0)
        pen.oval("#1c14241c", 41, 81, 4, 3, 0)
    elif variant == 2:
        pen.blob("#5d8f3a50", "66,95 72,82 84,78 94,66 96,84 92,95", 0)


def column(pen: Pen) -> None:
    pen.oval(SHADOW, 56, 86, 44, 14, 0)
    pen.box("#a29cb2", 14, 76, 86, 94)
    pen.box("#cbc6d8", 26, 16, 74, 78, corner=0)
    pen.box("#a29cb2", 60, 20, 72, 76, 0, corner=0)
    for x in 38, 50, 62:
        pen.line("#7c7690", f"{x},28 {x},70", 4)
    pen.box("#e4e0ee", 14, 2, 86, 22)


def furniture(pen: Pen, variant: int, west: bool, north: bool, east: bool, south: bool) -> None:
    """A table, which runs on into its neighbours."""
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
    for colour, lip in (DARK_WOOD, 3), ("#a5672f", 11):
        pen.box(colour, left, top, right, bottom if south else bottom - lip, 0, corner=0)
    for y in 32, 54:
        pen.line("#8a5228", f"{left + 4},{y} {right - 4},{y}")
    (_roast, _ale, _cheese)[variant](pen)


def _roast(pen: Pen) -> None:
    pen.oval(STEEL, 50, 44, 29, 21)
    pen.line(_BONE, "54,42 72,30", 6, 2)
    pen.oval("#d2572e", 44, 46, 15, 12, 2.5)


def _ale(pen: Pen) -> None:
    pen.line(STEEL, "58,34 72,38 70,52 58,55", 4, 2)
    pen.box(GOLD, 34, 28, 61, 62)
    pen.blob(WHITE, "31,30 36,19 48,17 61,20 64,30 48,34", 2.5)


def _cheese(pen: Pen) -> None:
    pen.shape("#ffdf6b", "25,42 60,22 75,40 75,62 25,62")
    pen.line(INK, "25,42 75,40", 2)
    pen.oval("#d99a1e", 42, 52, 5, 4, 0, pair=True)


def bones(pen: Pen, variant: int) -> None:
    outline = "#756a66"
    for colour, by in (outline, 3), (_BONE, 0):
        pen.line(colour, "52,76 80,60", 7 + 2 * by)
        for x, y in (49, 73), (53, 81), (79, 55), (84, 63):
            pen.oval(colour, x, y, 5 + by, 5 + by, 0)
        if variant % 2:
            pen.line(colour, "20,38 60,34", 4 + 2 * by)
            for x in 28, 40, 52:
                pen.line(colour, f"{x - 4},22 {x},36 {x - 2},52", 4 + 2 * by)
        else:
            pen.oval(colour, 36, 36, 17 + by, 15 + by, 0)
            pen.box(colour, 27 - by, 40, 45 + by, 57 + by, 0)
    if not variant % 2:
        pen.oval(outline, 29, 38, 4.5, 5, 0)
        pen.oval(outline, 43, 38, 4.5, 5, 0)


def rubble(pen: Pen) -> None:
    for stone in "-4,8 16,2 26,18 8,30", "76,76 92,66 104,86 84,98", "2,78 18,74 22,92 4,98":
        pen.shape("#77708c", stone)
    for stone in "78,6 96,4 98,22 84,24", "40,58 50,54 54,64 43,67", "56,28 64,26 66,35 57,36":
        pen.shape("#9992ad", stone, 2.5)


def torch(pen: Pen) -> None:
    """On the face of a wall, lighting the square below."""
    pen.oval("#ffc45028", 50, 76, 52, 50, 0)
    pen.oval("#ffd06048", 50, 68, 32, 32, 0)
    pen.shape(IRON, "41,74 59,74 53,98 47,98")
    pen.blob("#ff8a1e", "53,36 57,52 64,64 57,76 43,76 37,63 45,52", 2.5)
    pen.blob("#fff08a", "51,55 56,68 50,74 44,68", 0)
