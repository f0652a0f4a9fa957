"""A beasts' cave: bare earth, straw and gnawed bones."""

from delvebot_super_fantasy._picture.pen import INK, SHADOW, Pen
from delvebot_super_fantasy._picture.scenery import BONE, torch
from delvebot_super_fantasy._picture.style import Rock, Style

_TRODDEN = "#5a341c30"
_OUTLINE = "#8a6848"
_STRAW = "#f4d468"


def _earth(pen: Pen, variant: int) -> None:
    if variant == 0:
        pen.oval(_TRODDEN, 50, 58, 11, 9, 0)
        for x, y in (36, 44), (50, 38), (64, 44):
            pen.oval(_TRODDEN, x, y, 4.5, 6, 0)
    elif variant < 4:
        x = 20 * variant
        pen.oval(_TRODDEN, x, 92 - x, 6, 4, 0)
        pen.oval(_TRODDEN, x + 16, 100 - x, 3.5, 3, 0)
    elif variant < 7:
        y = 22 * variant - 62
        pen.line("#ffe8b030", f"22,{y} 44,{y - 5} 70,{y}", 5)


def _horns(pen: Pen) -> None:
    pen.blob(BONE, "42,62 24,58 16,38 28,48 44,50", 2.5, pair=True)
    pen.shape(BONE, "36,50 64,50 66,70 57,94 43,94 34,70")
    pen.oval(INK, 43, 67, 4, 5, 0, pair=True)


def _stalagmite(pen: Pen) -> None:
    pen.oval(SHADOW, 54, 86, 47, 13, 0)
    pen.shape("#b8a088", "58,88 70,44 78,28 85,46 94,88", 3.5)
    pen.shape("#e6d6bc", "16,88 30,52 38,10 47,-14 56,10 64,50 78,90 48,96", 4)
    pen.shape("#b8a088", "49,-2 54,12 62,52 74,88 54,92 54,48", 0)
    for band in "38,24 47,28 57,25", "31,54 46,59 63,55":
        pen.line("#8a7058", band, 3.5)
    pen.shape("#d2bea2", "5,92 12,68 18,56 25,70 34,94", 3.5)


def _nest(pen: Pen, variant: int) -> None:
    """Seen from the side, as a round one would pass for a figure's base."""
    pen.oval(SHADOW, 53, 83, 48, 15, 0)
    for straw in "22,40 6,20", "20,62 2,70", "30,78 12,91":
        pen.line(_STRAW, straw, 4, 2, pair=True)
    pen.blob("#96601e", "4,46 50,40 96,46 91,74 72,91 28,91 9,74", 3.5)
    pen.oval(_STRAW, 50, 43, 46, 22)
    pen.oval("#4c2c10", 50, 42, 34, 12, 0)
    for x, y in (((40, 32), (62, 35)), ((50, 25), (34, 35), (65, 35)))[variant]:
        pen.oval("#dcecdc", x, y, 12, 16, 2.5)
        pen.oval("#7c9c84", x + 3, y - 4, 3, 3, 0)
    pen.line(_STRAW, "14,48 32,56 50,58 68,56 86,48", 10)
    for straw in "14,66 32,76 54,76", "44,68 66,70 86,62", "40,85 62,84 78,77":
        pen.line("#e0b048", straw, 4)


def _bones(pen: Pen, variant: int) -> None:
    if variant:
        _bone(pen, 26, 42, 54, 28)
        _bone(pen, 46, 62, 74, 72)
        return
    for colour, width in (_OUTLINE, 10), (BONE, 4):
        pen.line(colour, "24,54 78,50", width)
        for x, half in (34, 18), (49, 16), (64, 11):
            pen.line(colour, f"{x + 6},{52 - half} {x},52 {x + 6},{52 + half}", width)


def _bone(pen: Pen, x: int, y: int, far_x: int, far_y: int) -> None:
    for colour, by in (_OUTLINE, 2.5), (BONE, 0):
        pen.line(colour, f"{x},{y} {far_x},{far_y}", 6 + 2 * by)
        for across, down in (x, y - 4), (x, y + 4), (far_x, far_y - 4), (far_x, far_y + 4):
            pen.oval(colour, across, down, 4.5 + by, 4.5 + by, 0)


STYLE = Style(
    floors=("#cfa066", "#c4945c"),
    threshold="#b48652",
    tile=_earth,
    walls=Rock(stone="#63401f", lit="#875c30", crevice="#26160c"),
    light=torch,
    hanging=_horns,
    column=_stalagmite,
    furniture=_nest,
    litter=_bones,
    shade="#1c184468",
)
