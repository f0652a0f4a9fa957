"""A hall of columns: pale marble, crimson and gold."""

from delvebot_super_fantasy._picture.pen import GOLD, SHADOW, WHITE, Pen
from delvebot_super_fantasy._picture.scenery import torch
from delvebot_super_fantasy._picture.style import Masonry, Style, Tables

_CRIMSON = "#b8283c"
_VEINS = "10,30 34,38 48,60 76,68", "62,8 56,34 72,52 68,84", "14,78 36,62 60,64 88,40"


def _marble(pen: Pen, variant: int) -> None:
    if variant % 5 < len(_VEINS):
        pen.line("#5c486018", _VEINS[variant % 5])
    for corner in "0,0 11,0 0,11", "0,100 11,100 0,89":
        pen.shape("#7a3a4490", corner, 0, pair=True)


def _banner(pen: Pen) -> None:
    pen.shape(_CRIMSON, "27,38 73,38 73,108 50,94 27,108")
    pen.line(GOLD, "20,38 80,38", 6, 2)
    pen.shape(GOLD, "36,78 35,54 44,65 50,51 56,65 65,54 64,78", 0)


def _column(pen: Pen) -> None:
    pen.oval(SHADOW, 55, 87, 48, 14, 0)
    pen.box("#7d6a78", 8, 78, 92, 96)
    pen.box(WHITE, 24, 8, 76, 74, 4, corner=0)
    pen.box("#cfc2c4", 60, 12, 74, 72, 0, corner=0)
    for x in 36, 48, 60:
        pen.line("#a8969e", f"{x},26 {x},64", 4)
    pen.box(GOLD, 17, 69, 83, 80, corner=6)
    pen.box(GOLD, 14, -4, 86, 16)
    pen.oval(GOLD, 18, 13, 11, 11, pair=True)
    pen.oval("#b07818", 18, 13, 4, 4, 0, pair=True)
    pen.box(WHITE, 10, -12, 90, -1)


def _shards(pen: Pen, variant: int) -> None:
    heaps = (
        ("22,44 44,28 48,52", "56,62 76,54 72,76 60,74", "32,68 44,66 38,80"),
        ("52,24 74,32 62,48 50,40", "24,56 46,58 30,78", "60,66 74,66 68,78"),
    )
    for shard, colour in zip(heaps[variant], ("#7f9cc0", "#94aecb", "#b08f78"), strict=True):
        pen.shape(colour, shard, 0)


STYLE = Style(
    floors=("#e2d9c8", "#bfb3ae"),
    threshold="#b09c94",
    tile=_marble,
    walls=Masonry("#6e1c30", "#e6d8bc", "#80263a", ("#ddd0bc", "#eee4d2"), "#9c8a80"),
    light=torch,
    hanging=_banner,
    column=_column,
    furniture=Tables(_CRIMSON, "#f0e4cc", "#e0a934"),
    litter=_shards,
    shade="#2428646c",
)
