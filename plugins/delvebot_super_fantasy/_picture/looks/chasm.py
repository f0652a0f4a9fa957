"""A mine that is split by lava: basalt, embers and lanterns."""

from functools import partial

from delvebot_super_fantasy._picture.pen import DARK_WOOD, SHADOW, STEEL, WOOD, Pen
from delvebot_super_fantasy._picture.scenery import lantern
from delvebot_super_fantasy._picture.style import Pool, Rock, Style

_EMBER = "#ff8a1e"
_SLABS = (
    "4,16 18,3 84,4 97,20 96,86 82,97 14,96 3,80",
    "3,8 60,3 92,6 97,60 90,95 30,97 6,90",
    "8,5 94,3 97,78 78,96 8,97 3,40",
)


def _basalt(pen: Pen, variant: int) -> None:
    pen.shape("#ffffff2c", _SLABS[variant % 3], 0)
    if variant < 2:
        cracks = "18,22 38,34 42,52 46,34 22,18", "84,60 64,66 52,84 68,72"
        pen.shape("#1c142440", cracks[variant], 0)


def _picks(pen: Pen) -> None:
    pen.box(DARK_WOOD, 8, 58, 92, 76)
    pen.line(WOOD, "36,94 60,48", 6, 2)
    pen.shape(STEEL, "32,42 58,38 74,48 84,68 62,52", 2.5)


def _spire(pen: Pen) -> None:
    pen.oval(SHADOW, 54, 86, 47, 13, 0)
    pen.shape("#2a222e", "6,90 12,50 24,38 32,48 38,8 54,-14 68,16 72,44 82,34 94,90 52,97", 4)
    pen.shape("#9a8c9c", "41,10 53,-7 52,50 40,90 31,88", 0)
    pen.shape("#7a6e80", "15,52 23,43 24,86 11,86", 0)
    pen.shape(_EMBER, "62,28 66,52 60,64 70,88 53,64 59,50", 0)


def _lava(pen: Pen, variant: int) -> None:
    if variant == 0:
        pen.shape("#8c2410", "32,44 48,34 66,40 68,54 46,60", 0)
        pen.line("#ffc23a", "36,68 52,70 68,64", 4)
    elif variant == 1:
        for x, y, radius in (42, 44, 10), (63, 63, 6):
            pen.oval("#ffd84a", x, y, radius, radius, 0)
            pen.oval(_EMBER, x, y + 1, radius - 3.5, radius - 3.5, 0)
    else:
        y = 14 * variant + 8
        pen.line("#ffb030", f"30,{y} 43,{y - 5} 57,{y + 3} 70,{y - 2}", 5)
        pen.line("#b8300e", f"40,{y + 17} 52,{y + 19} 64,{y + 15}", 5)


def _cinders(pen: Pen, variant: int) -> None:
    for x, y in (((32, 38), (66, 52), (42, 72)), ((60, 30), (30, 58), (64, 70)))[variant]:
        pen.shape(
            "#5a4e54", f"{x - 10},{y + 5} {x - 5},{y - 7} {x + 7},{y - 6} {x + 10},{y + 6}", 0
        )
        pen.oval("#e8884a", x + 1, y, 3.5, 2.5, 0)


STYLE = Style(
    floors=("#807476", "#786c70"),
    threshold="#645a5e",
    tile=_basalt,
    walls=Rock(stone="#30282c", lit="#50444a", crevice="#8c2c10"),
    light=partial(lantern, glass="#ffc23a"),
    hanging=_picks,
    column=_spire,
    furniture=Pool("#34181a", ("#ffdc5a", "#ff9a22", "#f0561a"), _lava),
    litter=_cinders,
    shade="#14163860",
)
