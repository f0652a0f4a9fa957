"""The art of a game's end: how it went, and what each hero did."""

from math import cos, sin, tau

from delvebot_super_fantasy._picture.pen import DARK_WOOD, GOLD, INK, RED, STEEL, WHITE, Pen

_BONE = "#f4ecd8"
_DARK_GOLD = "#dd9a1c"


def rays(pen: Pen, colour: str) -> None:
    for ray in range(16):
        edges = tau * ray / 16, tau * (ray + 0.5) / 16
        tips = " ".join(f"{50 + 79 * cos(a)},{50 + 79 * sin(a)}" for a in edges)
        pen.shape(colour, f"50,50 {tips}", 0)


def cup(pen: Pen) -> None:
    pen.line(GOLD, "28,16 9,17 13,38 33,48", 6, 2.5, pair=True)
    pen.shape(_DARK_GOLD, "44,56 56,56 57,74 68,83 32,83 43,74")
    pen.shape(GOLD, "23,8 77,8 75,32 68,50 57,61 43,61 32,50 25,32")
    pen.line("#fff2a8", "32,17 33,32 38,46", 4)
    pen.box(GOLD, 19, 2, 81, 11)
    pen.star(RED, 52, 33, 15, 7, 5, 2)
    pen.box(DARK_WOOD, 24, 82, 76, 98)
    pen.box(GOLD, 39, 87, 61, 93, 0, corner=1)


def skull(pen: Pen) -> None:
    pen.line(_BONE, "6,56 94,92", 8, 2.5, pair=True)
    for x, y in (3, 60), (7, 51), (3, 88), (7, 97):
        pen.oval(_BONE, x, y, 6, 6, 2.5, pair=True)
    pen.blob(_BONE, "50,2 76,11 85,38 76,60 68,66 66,84 50,87 34,84 32,66 24,60 15,38 24,11")
    pen.oval(INK, 35, 42, 10, 11, 0, pair=True)
    pen.shape(INK, "50,52 56,64 44,64", 0)
    pen.line(INK, "44,74 44,86", pair=True)
    pen.line(INK, "60,4 56,14 63,19 59,26", 2)


def spent_hourglass(pen: Pen) -> None:
    pen.shape("#d7ecf7", "25,8 75,8 73,30 55,50 73,70 75,92 25,92 27,70 45,50 27,30")
    pen.shape("#e8961e", "50,62 70,74 73,90 27,90 30,74", 0)
    pen.line(INK, "62,10 55,20 63,25 55,36", 2)
    for top in 0, 88:
        pen.box(DARK_WOOD, 15, top, 85, top + 12, corner=5)


def confetti(pen: Pen) -> None:
    pen.star(GOLD, 22, 16, 11, 5, 5, 0)
    pen.star(WHITE, 76, 62, 8, 3, 4, 0)
    pen.line("#6dffc8", "58,8 68,12 64,22 75,27", 3)
    pen.line("#ff8ab0", "14,56 24,58 22,68 32,72", 3)
    pen.shape("#3fa9f5", "44,42 52,38 56,45 48,49", 0)
    pen.shape(GOLD, "54,84 62,86 60,93 52,91", 0)
    pen.oval(WHITE, 4, 36, 2, 2, 0)
    pen.oval("#ff8a1e", 92, 34, 3, 3, 0)


def rain(pen: Pen) -> None:
    for x, y in (20, 6), (56, 0), (88, 18), (38, 38), (8, 58), (70, 52), (44, 80), (94, 76):
        pen.line("#5f6f9c", f"{x},{y} {x - 5},{y + 14}", 2)


def card(pen: Pen, colour: str, hem: str) -> None:
    pen.box(hem, 11, 0, 89, 100, 0, corner=6)
    pen.box(colour, 12, 1, 88, 99, 0, corner=5)


def plaster(pen: Pen) -> None:
    pen.line("#f2c99a", "16,20 84,80", 26, 4, pair=True)
    pen.oval("#d9a06a", 50, 50, 9, 9, 0)


def sword(pen: Pen) -> None:
    pen.line(DARK_WOOD, "32,68 12,88", 13, 3)
    pen.shape(STEEL, "26,58 74,6 98,2 94,26 42,74", 5)
    pen.line(WHITE, "42,58 84,16", 5)
    pen.line(GOLD, "16,50 50,84", 12, 3)


def slain_snout(pen: Pen) -> None:
    pen.shape("#e88496", "8,4 42,18 12,46", 5, pair=True)
    pen.oval("#ffb3bd", 50, 55, 45, 42, 5)
    pen.line(INK, "23,34 41,52", 7, pair=True)
    pen.line(INK, "41,34 23,52", 7, pair=True)
    pen.oval("#e88496", 50, 72, 20, 14, 4)
    pen.oval(INK, 43, 72, 3.5, 5, 0, pair=True)


def gravestone(pen: Pen) -> None:
    pen.shape("#b3adc0", "18,90 18,32 25,14 40,4 60,4 75,14 82,32 82,90", 5)
    pen.line(INK, "50,24 50,68", 8)
    pen.line(INK, "35,39 65,39", 8)
    pen.box("#5d8f3a", 4, 82, 96, 98, 5, corner=7)
