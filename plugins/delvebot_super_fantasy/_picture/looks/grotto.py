"""A fungus cave: purple rock, moss, and things that glow."""

from delvebot_super_fantasy._picture.pen import SHADOW, WHITE, Pen, path_of
from delvebot_super_fantasy._picture.scenery import glow
from delvebot_super_fantasy._picture.style import Rock, Style

_STALK = "#f0e2cc"
_GLOW = "#8cf4ff"
_CAP = (-1, 0), (-0.7, -0.7), (0, -1), (0.7, -0.7), (1, 0), (0, 0.18)
_MOSS = (
    "6,24 22,6 56,7 80,14 70,34 46,42 36,66 10,60",
    "20,80 40,62 52,38 80,32 94,56 92,86 62,94",
    "6,52 24,42 42,58 66,66 74,88 44,94 12,88",
    "36,14 64,5 91,12 94,48 80,66 64,44 44,36",
    "14,44 34,22 62,26 86,40 78,68 52,66 28,76",
)


def _moss(pen: Pen, variant: int) -> None:
    if variant < len(_MOSS):
        pen.blob("#7cb46c88", _MOSS[variant], 0)
    elif variant < 9:
        x = 14 * variant - 44
        pen.oval("#78b06890", x, 96 - x, 6, 4, 0)
        pen.oval("#ffffff38", x + 14, x, 3, 3, 0)


def _cap(pen: Pen, colour: str, x: float, y: float, radius: float, ink: float) -> None:
    outline = ((x + across * radius, y + down * radius * 0.9) for across, down in _CAP)
    pen.blob(colour, path_of(outline), ink)


def _crystals(pen: Pen) -> None:
    glow(pen, _GLOW, _GLOW)
    pen.shape("#50c4ec", "44,92 28,76 26,58 42,66 50,88", 2.5, pair=True)
    pen.shape(_GLOW, "43,93 39,56 50,38 61,56 57,93", 2.5)
    pen.shape(WHITE, "44,58 50,47 50,84 46,84", 0)


def _brackets(pen: Pen) -> None:
    for x, y, radius in (38, 68, 19), (64, 86, 16):
        _cap(pen, "#f08cc8", x, y, radius, 2.5)


def _mushroom(pen: Pen) -> None:
    pen.oval(SHADOW, 54, 86, 46, 13, 0)
    pen.blob(_STALK, "35,36 65,36 67,64 75,88 50,95 25,88 33,64", 3.5)
    pen.line("#c4ac9c", "58,54 60,70 65,85", 6)
    _cap(pen, "#e03ca8", 50, 38, 51, 4)
    for x, y, radius in (24, 25, 8), (48, 8, 9), (74, 24, 9), (50, 33, 6):
        pen.oval(WHITE, x, y, radius, radius * 0.8, 0)


def _toadstools(pen: Pen, variant: int) -> None:
    pen.oval(SHADOW, 52, 82, 49, 16, 0)
    pen.blob("#2c5440", "5,74 10,40 50,28 90,40 95,74 76,91 24,91")
    for x, y, radius in (30, 32, 21), (70, 36, 22), (24, 66, 19), (76, 68, 17), (51, 60, 20):
        across = 100 - x if variant else x
        pen.box(_STALK, across - 5, y, across + 5, y + 20, 2.5)
        _cap(pen, "#ffb03c" if y > 62 else "#f47c2c", across, y, radius, 3)
        pen.oval(WHITE, across - 4, y - 9, 4.5, 3.5, 0)


def _glowing_caps(pen: Pen, variant: int) -> None:
    caps = (((34, 44), (64, 64)), ((62, 36), (32, 60), (60, 74)))[variant]
    for x, y in caps:
        pen.oval(_GLOW + "38", x, y, 17, 15, 0)
    for x, y in caps:
        pen.line(_STALK, f"{x},{y} {x},{y + 9}", 4)
        _cap(pen, "#c4faff", x, y, 9, 0)


STYLE = Style(
    floors=("#b8a0c8", "#aa90be"),
    threshold="#9c7cb0",
    tile=_moss,
    walls=Rock(stone="#54287c", lit="#7840a4", crevice="#1e0c32"),
    light=_crystals,
    hanging=_brackets,
    column=_mushroom,
    furniture=_toadstools,
    litter=_glowing_caps,
    shade="#20145868",
)
