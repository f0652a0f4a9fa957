"""A treasury: steel plates and gold."""

from functools import partial

from delvebot_super_fantasy._picture.pen import GOLD, INK, SHADOW, STEEL, Pen
from delvebot_super_fantasy._picture.scenery import lantern
from delvebot_super_fantasy._picture.style import Masonry, Style

_OLD_GOLD = "#d49a22"
_BLUED = "#34466a"


def _plate(pen: Pen, variant: int) -> None:
    pen.box("#ffffff50", 3, 3, 97, 97, 0, corner=4)
    if variant < 3:
        pen.shape("#ffffff78", "24,66 62,24 74,24 24,78", 0)
    for y in 13, 87:
        pen.oval("#24385c58", 13, y, 3.5, 3.5, 0, pair=True)


def _crest(pen: Pen) -> None:
    pen.shape(GOLD, "29,48 71,48 70,78 50,98 30,78")
    pen.shape(_BLUED, "50,55 62,70 50,87 38,70", 0)


def _statue(pen: Pen) -> None:
    """A sentry who leans on a sword."""
    pen.oval(SHADOW, 55, 87, 47, 13, 0)
    pen.box(_BLUED, 10, 74, 90, 96)
    pen.line(GOLD, "17,85 83,85", 4)
    pen.shape("#e8eef4", "28,24 72,24 78,75 22,75", 3.5)
    pen.shape("#a4b4c8", "60,28 70,28 75,72 62,72", 0)
    pen.oval("#e8eef4", 27, 29, 13, 10, pair=True)
    pen.box("#e8eef4", 35, -10, 65, 26, 3.5, corner=12)
    pen.shape(INK, "40,4 60,4 60,10 53,10 53,20 47,20 47,10 40,10", 0)
    pen.shape(GOLD, "45,44 55,44 55,68 50,76 45,68", 2)
    pen.line(GOLD, "37,44 63,44", 5, 2)


def _strongbox(pen: Pen, variant: int) -> None:
    """Square and blue, where a chest that opens is round and red."""
    pen.box(SHADOW, 6, 70, 99, 98, 0, corner=8)
    if variant:
        pen.box(_BLUED, 5, 70, 95, 92)
        pen.line(STEEL, "14,81 86,81", 4)
        bars = [(21, 70), (50, 70), (79, 70), (35, 51), (65, 51), (50, 32)]
    else:
        pen.box(_BLUED, 7, 32, 93, 92)
        pen.box("#5a74a0", 16, 40, 84, 84, 2)
        pen.oval(STEEL, 50, 62, 14, 14, 2.5)
        pen.oval(_BLUED, 50, 62, 8, 8, 0)
        pen.line(STEEL, "36,48 64,76", 5, pair=True)
        for y in 46, 68:
            pen.box(_OLD_GOLD, 10, y, 24, y + 10, 2)
        bars = [(34, 32), (66, 32)]
    for x, y in bars:
        pen.shape(_OLD_GOLD, f"{x - 15},{y} {x - 10},{y - 19} {x + 10},{y - 19} {x + 15},{y}")
        pen.shape(
            "#ffe680", f"{x - 11},{y - 9} {x - 9},{y - 17} {x + 9},{y - 17} {x + 11},{y - 9}", 0
        )


def _coins(pen: Pen, variant: int) -> None:
    for x, y in (((30, 40), (64, 56), (42, 72)), ((62, 32), (32, 60), (44, 66), (70, 74)))[variant]:
        pen.oval("#8c845c", x, y + 2, 9, 6.5, 0)
        pen.oval("#c4b478", x, y, 8, 5, 0)


STYLE = Style(
    floors=("#94b2cc", "#86a4c2"),
    threshold="#b8a060",
    tile=_plate,
    walls=Masonry("#1c2c54", "#e8b434", "#283c6c", ("#4a6494", "#5874a4"), "#16203c"),
    light=partial(lantern, glass="#ffe9a0"),
    hanging=_crest,
    column=_statue,
    furniture=_strongbox,
    litter=_coins,
    shade="#10246c74",
)
