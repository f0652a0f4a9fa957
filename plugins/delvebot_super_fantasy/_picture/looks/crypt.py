"""A crypt: cold grey stone, bone and candles."""

from delvebot_super_fantasy._picture.pen import INK, SHADOW, Pen
from delvebot_super_fantasy._picture.scenery import BONE, glow, skull
from delvebot_super_fantasy._picture.style import Masonry, Style

_CARVED = "#1c142422"
_GRANITE = "#3c4048"


def _slab(pen: Pen, variant: int) -> None:
    pen.shape("#ffffff48", "16,3 84,3 97,16 97,84 84,97 16,97 3,84 3,16", 0)
    if variant == 0:
        for y, half in (34, 14), (50, 24), (66, 19):
            pen.line(_CARVED, f"{50 - half},{y} {50 + half},{y}", 5)
    elif variant == 1:
        pen.shape(_CARVED, "30,4 44,28 38,46 50,28 37,4", 0)


def _candles(pen: Pen) -> None:
    glow(pen)
    for x, top in (31, 70), (69, 66), (50, 58):
        pen.box(BONE, x - 6, top, x + 6, 94, 2.5)
        pen.shape("#ffc23a", f"{x},{top - 23} {x + 6},{top - 9} {x},{top - 3} {x - 6},{top - 9}", 0)
    pen.box(_GRANITE, 18, 91, 82, 99, 2.5)


def _niche(pen: Pen) -> None:
    pen.box("#c8c4b4", 23, 44, 77, 98, corner=14)
    pen.box(INK, 28, 49, 72, 96, 0, corner=12)
    skull(pen, 50, 72, INK)


def _obelisk(pen: Pen) -> None:
    pen.oval(SHADOW, 55, 87, 46, 13, 0)
    pen.box("#5c626c", 10, 76, 90, 96)
    pen.shape(_GRANITE, "24,78 32,6 50,-16 68,6 76,78", 4)
    pen.shape("#6c7480", "27,75 34,7 50,-12 44,8 40,75", 0)
    pen.oval("#b8f0e0", 55, 22, 6, 6, 0)
    for rune in "49,38 61,38", "55,38 55,52", "48,64 62,64":
        pen.line("#b8f0e0", rune, 4)


def _coffin(pen: Pen, variant: int) -> None:
    pen.box(SHADOW, 8, 20, 99, 99, 0, corner=8)
    pen.box("#565c68", 7, 10, 93, 94)
    pen.shape("#9c988c", "34,10 66,10 84,36 69,91 31,91 16,36")
    pen.shape("#e8e2d0", "34,2 66,2 84,28 69,81 31,81 16,28")
    if variant:
        skull(pen, 50, 32, "#6c6860")
    else:
        pen.line("#6c6860", "50,17 50,66", 7)
        pen.line("#6c6860", "36,32 64,32", 7)


def _skulls(pen: Pen, variant: int) -> None:
    for x, y in (((44, 50),), ((36, 38), (64, 62)))[variant]:
        skull(pen, x, y, "#84868a")


STYLE = Style(
    floors=("#92989a", "#888e92"),
    threshold="#787c80",
    tile=_slab,
    walls=Masonry("#2c2e34", "#c8c4b4", "#3a3d44", ("#5c6068", "#6c7078"), "#202228"),
    light=_candles,
    hanging=_niche,
    column=_obelisk,
    furniture=_coffin,
    litter=_skulls,
    shade="#141c3468",
)
