"""A cistern: wet green brick, pipes and channels of water."""

from functools import partial

from delvebot_super_fantasy._picture.pen import INK, IRON, SHADOW, Pen
from delvebot_super_fantasy._picture.scenery import lantern
from delvebot_super_fantasy._picture.style import Masonry, Pool, Style

_FOAM = "#a8e0f4"
_FLANGE = "#a8c0c4"
_PIPE = "#4c6470"
_BRICKS = (3, 3, 48, 32), (52, 3, 97, 32), (3, 36, 97, 64), (3, 68, 48, 97), (52, 68, 97, 97)


def _paving(pen: Pen, variant: int) -> None:
    pen.box("#ffffff24", 3, 3, 97, 97, 0, corner=4)
    for number, (left, top, right, bottom) in enumerate(_BRICKS):
        colour = "#ffffff20" if number == variant else "#ffffff40"
        pen.shape(colour, f"{left},{top} {right},{top} {right},{bottom} {left},{bottom}", 0)


def _drain(pen: Pen) -> None:
    pen.shape("#7cb83c", "38,80 62,80 60,104 54,96 48,110 42,98", 0)
    pen.oval(IRON, 50, 68, 23, 23)
    pen.oval(INK, 50, 68, 16, 16, 0)
    pen.line("#8c94a4", "44,54 44,82", 4, pair=True)


def _pipe(pen: Pen) -> None:
    """Grey and bent, so that it is not taken for a barrel."""
    pen.oval(SHADOW, 50, 87, 47, 13, 0)
    pen.shape(_PIPE, "14,82 14,24 20,6 32,-4 48,-8 84,-8 84,34 66,34 60,40 60,82", 4)
    pen.line("#94b0b8", "26,72 26,26 34,10 50,4 74,4", 7)
    pen.box(_FLANGE, 5, 76, 69, 95, corner=5)
    pen.box(_FLANGE, 8, 44, 66, 57, corner=5)
    pen.box(_FLANGE, 78, -13, 95, 39, corner=5)
    pen.blob("#4cb4e8", "85,50 93,70 85,79 77,70", 2.5)


def _water(pen: Pen, variant: int) -> None:
    if variant == 0:
        pen.oval(_FOAM, 44, 54, 5, 5, 0)
        pen.oval(_FOAM, 58, 42, 3.5, 3.5, 0)
    else:
        y = 24 + 13 * variant
        pen.line(_FOAM, f"28,{y} 39,{y + 5} 50,{y - 2} 61,{y + 5} 72,{y}", 4)


def _slime(pen: Pen, variant: int) -> None:
    """Flat and olive, to be taken neither for water nor for poison."""
    puddles = "24,52 38,36 58,42 74,52 62,68 38,66", "30,40 52,32 66,44 58,56 52,72 32,62"
    pen.blob("#74904c", puddles[variant], 0)
    pen.oval("#74904c", 76, 76, 6, 4, 0)
    pen.oval("#b4c888", 44, 46, 7, 3.5, 0)


STYLE = Style(
    floors=("#7ca06c", "#6a8e60"),
    threshold="#6c8468",
    tile=_paving,
    walls=Masonry("#17382c", "#4f9468", "#214a38", ("#386c4c", "#468058"), "#10261e"),
    light=partial(lantern, glass="#d8ff8a"),
    hanging=_drain,
    column=_pipe,
    furniture=Pool("#1c3428", ("#8fd0e4", "#2f96cc", "#1c74b4"), _water),
    litter=_slime,
    shade="#0828406c",
)
