"""A cellar: flagstones, torches and tables."""

from delvebot_super_fantasy._picture.pen import DARK_WOOD, SHADOW, Pen
from delvebot_super_fantasy._picture.scenery import BONE, torch
from delvebot_super_fantasy._picture.style import Masonry, Style, Tables


def _flagstone(pen: Pen, variant: int) -> None:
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


def _column(pen: Pen) -> None:
    pen.oval(SHADOW, 56, 86, 44, 14, 0)
    pen.box("#a29cb2", 14, 76, 86, 94)
    pen.box("#cbc6d8", 26, 16, 74, 78, corner=0)
    pen.box("#a29cb2", 60, 20, 72, 76, 0, corner=0)
    for x in 38, 50, 62:
        pen.line("#7c7690", f"{x},28 {x},70", 4)
    pen.box("#e4e0ee", 14, 2, 86, 22)


def _bones(pen: Pen, variant: int) -> None:
    outline = "#756a66"
    for colour, by in (outline, 3), (BONE, 0):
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


STYLE = Style(
    floors=("#a78c65", "#9c9077", "#a9896f", "#969371", "#a5905f", "#9e8b7b"),
    chequered=False,
    threshold="#8a7f73",
    tile=_flagstone,
    walls=Masonry("#3b3349", "#776c8c", "#4a415b", ("#62516a", "#705c74"), "#2e2438"),
    light=torch,
    hanging=None,
    column=_column,
    furniture=Tables("#a5672f", DARK_WOOD, "#8a5228"),
    litter=_bones,
    shade="#1c2c7888",
    dims_obstacles=True,
)
