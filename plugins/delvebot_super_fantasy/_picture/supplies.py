"""The icons of the items that are used once."""

from delvebot_super_fantasy._picture.pen import (
    DARK_WOOD,
    GOLD,
    IRON,
    RED,
    STEEL,
    WHITE,
    WOOD,
    Art,
    Pen,
)
from delvebot_super_fantasy._picture.tokens import VENOM

_GLASS, _PAPER = "#d7ecf7", "#f4ecd8"


def sack(pen: Pen) -> None:
    """For an item that has no icon of its own."""
    pen.shape("#dba364", "40,32 29,8 50,13 71,8 60,32", 4)
    pen.blob("#dba364", "50,28 74,42 87,74 72,93 28,93 13,74 26,42", 4)
    pen.line(RED, "37,31 63,31", 6, 2.5)
    pen.star(GOLD, 50, 65, 18, 8, 5)


def _potion(pen: Pen) -> None:
    pen.box(WOOD, 40, 3, 60, 20)
    pen.box(_GLASS, 37, 15, 63, 42, 4)
    pen.oval(_GLASS, 50, 63, 34, 32, 4)
    pen.blob(RED, "21,57 50,55 79,57 73,80 50,91 27,80", 0)
    pen.line(WHITE, "31,65 36,76", 5)


def _bomb(pen: Pen) -> None:
    pen.line(_PAPER, "62,32 68,18 80,17", 5, 2)
    pen.shape(STEEL, "50,28 58,19 75,33 68,43")
    pen.oval(IRON, 43, 61, 34, 34, 4)
    pen.line(WHITE, "21,57 26,46 36,39", 5)
    pen.star("#ff8a1e", 84, 15, 16, 7, 7, 2)


def _steam(pen: Pen) -> None:
    for x in 30, 47, 64:
        pen.line(WHITE, f"{x},28 {x - 4},20 {x + 3},12 {x},4", 4)


def _coffee(pen: Pen) -> None:
    _steam(pen)
    pen.oval(STEEL, 48, 86, 42, 9)
    pen.line(WHITE, "74,48 91,51 87,67 70,72", 6, 3)
    pen.shape(WHITE, "15,42 79,42 74,72 62,86 32,86 20,72", 4)
    pen.oval(DARK_WOOD, 47, 43, 31, 9)


def _hairpin(pen: Pen) -> None:
    pen.line(GOLD, "9,78 50,36 66,20 80,20 80,34 66,48 56,52 53,63 42,66 39,77 24,91", 6, 3)
    pen.star("#ff9ec4", 76, 23, 20, 12, 6)
    pen.oval(WHITE, 76, 23, 5, 5, 2)


def _soap(pen: Pen) -> None:
    pen.box("#ff9ec4", 7, 44, 89, 90, 4, corner=17)
    pen.box("#ffc9de", 21, 55, 75, 77, 0, corner=11)
    for x, y, size in (70, 34, 15), (42, 25, 10), (84, 11, 8), (20, 34, 7):
        pen.oval("#bfe9ff", x, y, size, size, 2.5)
        pen.oval(WHITE, x - size / 3, y - size / 3, size / 4, size / 4, 0)


def _lid(pen: Pen) -> None:
    pen.oval(RED, 50, 27, 12, 10, 4)
    pen.blob(STEEL, "10,68 22,44 50,34 78,44 90,68 50,72", 4)
    pen.line(WHITE, "25,56 32,48 43,44", 5)
    pen.box("#8f9bb0", 3, 65, 97, 78, 4, corner=6)


def _cheese(pen: Pen) -> None:
    pen.shape("#ffe58a", "6,56 62,28 82,36 94,52", 4)
    pen.shape(GOLD, "6,56 94,52 94,86 6,91", 4)
    for x, y, size in (26, 74, 8), (54, 68, 6), (76, 74, 7):
        pen.oval("#c98a1b", x, y, size, size, 0)
    for x, y in (18, 38), (38, 28), (80, 24):
        pen.line(VENOM, f"{x},{y} {x - 4},{y - 7} {x + 3},{y - 14} {x},{y - 21}", 4)


def _brick(pen: Pen) -> None:
    pen.shape("#f08a5c", "5,46 32,22 95,26 72,52", 4)
    pen.shape("#cf5533", "5,46 72,52 72,84 5,77", 4)
    pen.shape("#a03c24", "72,52 95,26 95,57 72,84", 4)
    pen.shape("#a03c24", "27,41 38,31 75,33 66,44", 0)


def _pepper(pen: Pen) -> None:
    pen.line("#4cb84a", "70,26 74,12 86,6", 6, 3)
    pen.blob(RED, "54,28 72,22 86,38 74,68 44,88 7,88 34,72 48,52", 4)
    pen.blob("#4cb84a", "53,27 70,18 88,34 76,37 68,31 60,35")
    pen.line("#ff9f9f", "61,45 56,58 47,68", 4)


def _tonic(pen: Pen) -> None:
    pen.shape("#35c4b5", "40,14 60,14 61,30 75,44 75,95 25,95 25,44 39,30", 4)
    pen.box(STEEL, 36, 4, 64, 16)
    pen.shape(GOLD, "56,40 35,69 48,69 43,90 66,60 53,60", 2.5)


def _stew(pen: Pen) -> None:
    _steam(pen)
    pen.blob(WOOD, "6,50 50,50 94,50 80,82 50,93 20,82", 4)
    pen.oval("#f0a030", 50, 49, 43, 14, 4)
    for colour, x, y in (RED, 30, 48), (VENOM, 50, 53), (_PAPER, 68, 46):
        pen.oval(colour, x, y, 7, 4, 2)
    pen.star(GOLD, 50, 77, 11, 4, 4, 0)


def _scroll(pen: Pen) -> None:
    pen.box(_PAPER, 20, 14, 80, 86, 4)
    for top in 5, 78:
        pen.box("#dcc79a", 11, top, 89, top + 17, 4, corner=8)
    pen.line("#8a2be2", "50,50 56,46 57,57 44,60 37,47 49,34 66,39", 5)


def _vest(pen: Pen) -> None:
    pen.shape("#8fa6d8", "32,8 50,22 68,8 96,26 88,50 77,45 77,92 23,92 23,45 12,50 4,26", 4)
    for y in 40, 58:
        for x in 36, 50, 64:
            pen.line(WHITE, f"{x - 5},{y} {x},{y + 7} {x + 5},{y}", 3.5)
    pen.box(RED, 22, 79, 78, 93)


SUPPLIES: dict[str, Art] = {
    "potion": _potion,
    "bomb": _bomb,
    "coffee": _coffee,
    "hairpin": _hairpin,
    "soap": _soap,
    "lid": _lid,
    "cheese": _cheese,
    "brick": _brick,
    "pepper": _pepper,
    "tonic": _tonic,
    "stew": _stew,
    "scroll": _scroll,
    "vest": _vest,
}
