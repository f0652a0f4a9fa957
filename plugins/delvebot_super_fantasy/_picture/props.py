"""Things that heroes can deal with, before and after they have."""

from delvebot_super_fantasy._content.kinds import Harm
from delvebot_super_fantasy._content.mission import Sort
from delvebot_super_fantasy._picture.pen import (
    DARK_WOOD,
    GOLD,
    INK,
    IRON,
    RED,
    SHADOW,
    STEEL,
    WHITE,
    WOOD,
    Art,
    Pen,
)
from delvebot_super_fantasy._picture.tokens import VENOM

_STONE = "#8b8698"


def door(pen: Pen, done: bool) -> None:
    """The left leaf of a door in a wall that runs across."""
    if done:
        pen.box(WOOD, 8, 3, 24, 97)
        for y in 24, 76:
            pen.line(IRON, f"12,{y} 20,{y}", 7)
    else:
        pen.box(WOOD, 0, 17, 100, 83, 4, corner=1)
        for y in 39, 61:
            pen.line(DARK_WOOD, f"4,{y} 96,{y}", 4)
        for x in 22, 62:
            pen.box(IRON, x, 17, x + 12, 83, 2, corner=1)
    pen.box("#b3adc0", -8, 8, 10, 92)


def lock(pen: Pen) -> None:
    pen.oval(GOLD, 50, 50, 24, 24, 4)
    pen.oval(INK, 50, 44, 7, 7, 0)
    pen.shape(INK, "47,46 53,46 57,64 43,64", 0)


def warning(pen: Pen, harm: Harm) -> None:
    """On a trapped door or chest."""
    pen.shape(GOLD, "50,-12 110,94 -10,94", 8)
    if harm is Harm.WOUND:
        pen.shape(INK, "22,82 32,48 41,72 50,24 59,72 68,48 78,82", 0)
    elif harm is Harm.POISON:
        pen.blob("#1c7a24", "50,24 59,46 69,68 50,85 31,68 41,46", 5)
    else:
        pen.shape(INK, "56,24 32,62 48,62 42,88 70,50 54,50", 2)


def trap(pen: Pen, harm: Harm | None) -> None:
    if harm is None:
        pen.box("#1c142430", 18, 18, 82, 82, 0, corner=6)
        for y in 36, 64:
            pen.oval("#1c142470", 36, y, 5, 5, 0, pair=True)
        return
    pen.box(GOLD, 7, 7, 93, 93, corner=8)
    for stripe in "7,28 28,7 42,7 7,42", "7,72 28,93 42,93 7,58":
        pen.shape(INK, stripe, 0, pair=True)
    pen.box("#352c40", 17, 17, 83, 83, 0)
    if harm is Harm.WOUND:
        for x, tip in (29, 32), (71, 32), (50, 16):
            pen.shape(WHITE, f"{x - 12},78 {x},{tip} {x + 12},78", 2)
            pen.shape(RED, f"{x - 4},{tip + 19} {x},{tip + 2} {x + 4},{tip + 19}", 0)
    elif harm is Harm.POISON:
        pen.blob(VENOM, "50,18 62,38 73,60 64,77 36,77 27,60 38,38", 0)
        pen.oval(INK, 41, 56, 6, 7, 0, pair=True)
        pen.line(INK, "45,70 55,70", 4)
    else:
        pen.shape("#8fe3ff", "60,16 27,56 47,56 39,85 74,42 54,42", 0)


def entrance(pen: Pen) -> None:
    pen.box("#4a4458", 5, 5, 95, 95)
    for step, colour in enumerate(("#f4ecd8", "#d3c9b6", "#aaa094", "#837a78")):
        pen.box(colour, 10, 10 + 21 * step, 90, 26 + 21 * step, 0, corner=1)
    pen.shape("#3fa9f5", "39,20 61,20 61,48 76,48 50,80 24,48 39,48", 4)


def way_out(pen: Pen, barred: bool) -> None:
    pen.blob(_STONE, "4,92 4,40 20,9 50,0 80,9 96,40 96,92 50,95")
    pen.blob("#aee8ff", "17,88 17,44 28,20 50,13 72,20 83,44 83,88 50,90")
    pen.blob("#6fd05a", "19,86 19,70 44,62 81,70 81,86 50,88", 0)
    pen.shape(WHITE, "40,82 60,82 60,54 74,54 50,22 26,54 40,54", 4)
    if barred:
        for bar in "28,20 28,90", "43,13 43,90", "18,42 50,42", "17,70 50,70":
            pen.line(IRON, bar, 5, 1.5, pair=True)


def _barrel(pen: Pen, done: bool) -> None:
    if done:
        pen.shape(WOOD, "14,62 46,72 43,82 11,73", 2)
        pen.shape(DARK_WOOD, "54,76 82,56 88,65 60,85", 2)
        pen.shape(WOOD, "40,30 66,40 58,44 62,50 37,39", 2)
        return
    pen.oval(SHADOW, 54, 84, 40, 14, 0)
    pen.blob(WOOD, "23,20 15,52 23,84 50,93 77,84 85,52 77,20 50,14")
    pen.line(DARK_WOOD, "39,30 36,58 39,89", pair=True)
    pen.line(IRON, "19,40 50,48 81,40", 7)
    pen.line(IRON, "20,69 50,77 80,69", 7)
    pen.oval("#dba364", 50, 20, 27, 12)
    pen.line(DARK_WOOD, "34,20 66,20")


def _chest(pen: Pen, done: bool) -> None:
    pen.oval(SHADOW, 53, 85, 48, 12, 0)
    if done:
        pen.box(DARK_WOOD, 13, 8, 87, 44, corner=10)
        pen.box(WOOD, 10, 50, 90, 88)
        pen.shape(INK, "16,38 84,38 90,58 10,58")
        pen.box(IRON, 43, 60, 57, 72, 2)
        return
    pen.box("#a8442a", 9, 46, 91, 88)
    pen.box("#cf5f33", 7, 18, 93, 54, corner=13)
    pen.box(GOLD, 18, 18, 30, 88, 2.5)
    pen.box(GOLD, 70, 18, 82, 88, 2.5)
    pen.box(GOLD, 39, 42, 61, 68, corner=5)
    pen.line(INK, "50,51 50,60", 6)


def _lever(pen: Pen, done: bool) -> None:
    pen.oval(SHADOW, 52, 84, 44, 12, 0)
    x, y = (84, 48) if done else (26, 18)
    pen.line(STEEL, f"50,72 {x},{y}", 9, 3)
    pen.oval(VENOM if done else RED, x, y, 14, 14)
    pen.blob(IRON, "22,82 30,62 50,55 70,62 78,82")
    pen.box(_STONE, 12, 76, 88, 91)
    pen.oval(GOLD, 50, 67, 5, 5, 2)


def portal(pen: Pen, done: bool) -> None:
    pen.star(IRON, 50, 50, 49, 43, 12, 2)
    if done:
        pen.oval("#3c3648", 50, 50, 36, 36, 2)
        pen.line(WOOD, "22,26 78,74", 12, 2, pair=True)
        for y in 30, 70:
            pen.oval(INK, 27, y, 2, 2, 0, pair=True)
        return
    pen.oval("#8a2be2", 50, 50, 37, 37, 2)
    pen.oval("#5714a8", 50, 50, 26, 26, 0)
    pen.oval("#22084a", 50, 50, 13, 13, 0)
    for arm in "54,48 51,39 37,40 29,56 39,76 58,81", "46,52 49,61 63,60 71,44 61,24 42,19":
        pen.line("#f0a8ff", arm, 4)
    for x, y in (26, 34), (74, 66):
        pen.star(WHITE, x, y, 6, 2, 4, 0)


SMALL: dict[Sort, Art] = {
    Sort.BARREL: _barrel,
    Sort.CHEST: _chest,
    Sort.LEVER: _lever,
}
