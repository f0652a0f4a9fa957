"""The monsters' portraits, awake and asleep."""

from delvebot_super_fantasy._picture.pen import (
    DARK_WOOD,
    GOLD,
    INK,
    IRON,
    RED,
    STEEL,
    WHITE,
    WOOD,
    Art,
    Pen,
)

_PINK, _MAW = "#f58ea0", "#5c1225"


def portrait(pen: Pen, kind: str, asleep: bool) -> None:
    PORTRAITS.get(kind, _stranger)(pen, asleep)


def _eyes(pen: Pen, asleep: bool, x: float, y: float, size: float) -> None:
    """`x` is the left one's."""
    if asleep:
        pen.line(INK, f"{x - size},{y} {x},{y + size * 0.6} {x + size},{y}", 3.5, pair=True)
        return
    pen.oval("#fff3a6", x, y, size, size, 2, pair=True)
    pen.oval(INK, x + size / 5, y + size / 5, size * 0.45, size * 0.45, 0, pair=True)
    pen.line(INK, f"{x - size},{y - size * 1.2} {x + size},{y - size * 0.5}", 4, pair=True)


def _snout(pen: Pen, colour: str, y: float, size: float) -> None:
    pen.oval(colour, 50, y, size, size * 0.7, 2.5)
    pen.oval(INK, 50 - size * 0.38, y, size * 0.18, size * 0.3, 0, pair=True)


def _runt(pen: Pen, asleep: bool) -> None:
    skin = "#ffbcc0"
    pen.blob(skin, "38,34 18,22 13,42 28,52", pair=True)
    pen.oval(skin, 50, 54, 28, 26)
    pen.line(INK, "48,29 46,21 53,19")
    _eyes(pen, asleep, 38, 46, 7)
    pen.box(WHITE, 52, 68, 59, 78, 2, corner=1)
    _snout(pen, _PINK, 62, 14)


def _guard(pen: Pen, asleep: bool) -> None:
    pen.shape("#a86c42", "28,34 9,36 22,54", pair=True)
    pen.blob("#a86c42", "28,32 72,32 81,62 68,83 32,83 19,62")
    _eyes(pen, asleep, 37, 48, 6.5)
    pen.blob(STEEL, "22,36 30,16 50,9 70,16 78,36 50,37")
    pen.box(IRON, 19, 31, 81, 39)
    pen.box(IRON, 46, 10, 54, 50, 2)
    _snout(pen, "#e8a58c", 66, 15)
    pen.blob(WHITE, "36,80 23,74 20,54 29,68 36,71", 2.5, pair=True)


def _slinger(pen: Pen, asleep: bool) -> None:
    skin = "#9ed04a"
    pen.shape(skin, "30,38 2,36 28,62", pair=True)
    pen.blob(skin, "50,19 73,29 75,60 50,85 25,60 27,29")
    pen.shape("#ff9b26", "27,27 73,27 76,38 24,38")
    _eyes(pen, asleep, 38, 48, 7)
    pen.oval(INK, 62, 48, 9, 9, 0)
    pen.line(INK, "46,38 75,55")
    pen.blob(WHITE, "37,69 50,72 63,69 50,79", 2)
    _snout(pen, "#72a832", 61, 10)
    pen.line(WOOD, "16,88 16,72", 5, 2)
    pen.line(WOOD, "6,56 10,69 16,73 22,69 26,56", 5, 2)
    pen.oval(STEEL, 16, 58, 6, 6, 2)


def _shaman(pen: Pen, asleep: bool) -> None:
    pen.blob("#e6dcc0", "27,40 73,40 74,68 50,87 26,68")
    pen.line("#18a99b", "28,63 34,66", 4, pair=True)
    _eyes(pen, asleep, 38, 54, 6.5)
    _snout(pen, "#cfa98c", 68, 11)
    pen.blob("#c04ee0", "8,40 22,16 50,7 78,16 92,40 70,43 30,43")
    pen.oval(WHITE, 50, 21, 9, 7, 0)
    pen.oval(WHITE, 27, 31, 7, 6, 0, pair=True)


def _hound(pen: Pen, asleep: bool) -> None:
    fur = "#9aa1b3"
    pen.shape(fur, "22,46 21,6 46,26", pair=True)
    pen.shape(_PINK, "27,32 26,18 36,27", 0, pair=True)
    pen.shape(fur, "50,22 72,28 86,56 76,58 78,70 50,84 22,70 24,58 14,56 28,28")
    _eyes(pen, asleep, 37, 44, 6.5)
    pen.oval(_MAW, 50, 73, 15, 10)
    pen.blob(_PINK, "43,74 57,74 58,88 50,93 43,88", 2.5)
    pen.shape(WHITE, "33,68 37,82 42,70", 2, pair=True)
    pen.blob("#e4e7ee", "50,50 64,56 68,68 57,71 50,67 43,71 32,68 36,56", 2.5)
    pen.oval(INK, 50, 57, 8, 5.5, 0)


def _ogre(pen: Pen, asleep: bool) -> None:
    skin = "#e3a648"
    pen.oval(skin, 18, 46, 8, 9, 2, pair=True)
    pen.blob(skin, "50,15 70,22 79,46 84,68 70,85 30,85 16,68 21,46 30,22", 2)
    pen.blob(WHITE, "30,28 21,19 22,6 29,15 38,20", 2, pair=True)
    pen.oval("#f2c574", 50, 72, 27, 11, 0)
    _eyes(pen, asleep, 50, 38, 11)
    _snout(pen, "#cf7f35", 57, 10)
    pen.blob(_MAW, "28,73 38,67 62,67 72,73 62,77 38,77", 2)
    pen.shape(WHITE, "30,75 32,59 40,76", 1.5, pair=True)
    pen.box(WHITE, 46, 70, 53, 77, 1.5, corner=1)
    pen.oval("#b56a2a", 72, 50, 2.5, 2.5, 0)
    pen.oval("#b56a2a", 26, 52, 2, 2, 0)


def _toad(pen: Pen, asleep: bool) -> None:
    skin = "#5fb648"
    pen.blob(skin, "12,84 16,72 30,74 34,87 23,85", 2, pair=True)
    pen.blob(skin, "50,27 78,34 90,58 76,80 50,85 24,80 10,58 22,34", 2)
    pen.blob("#e4ee9a", "20,64 50,68 80,64 70,78 50,83 30,78", 0)
    pen.oval(skin, 30, 30, 14, 14, 2, pair=True)
    _eyes(pen, asleep, 30, 30, 9)
    pen.oval(INK, 45, 47, 1.8, 2.4, 0, pair=True)
    pen.oval("#37853a", 21, 50, 3.5, 3, 0, pair=True)
    pen.oval("#37853a", 32, 52, 2, 2, 0, pair=True)
    pen.oval("#37853a", 50, 36, 3, 2.5, 0)
    pen.line(INK, "16,60 32,62 50,60 68,62 84,60")
    pen.line(_PINK, "42,64 39,76 30,78", 7, 1.5)


def _chief(pen: Pen, asleep: bool) -> None:
    skin = "#e0705c"
    pen.blob(WHITE, "12,66 24,56 76,56 88,66 76,84 50,91 24,84", 2)
    pen.blob(skin, "30,32 13,26 12,42 24,50", 2, pair=True)
    pen.blob(skin, "30,28 70,28 81,58 70,80 50,85 30,80 19,58", 2)
    _eyes(pen, asleep, 37, 45, 6)
    pen.line("#93322f", "70,50 66,58", 2)
    pen.blob(_MAW, "32,72 50,70 68,72 50,80", 2)
    _snout(pen, "#f7ab97", 60, 14)
    pen.blob(WHITE, "37,77 24,71 19,50 29,64 37,68", 2, pair=True)
    pen.line(GOLD, "45,65 46,72 54,72 55,65", 2.5, 1)
    pen.shape(GOLD, "28,32 23,8 38,19 50,3 62,19 77,8 72,32", 2)
    pen.oval("#2f7de1", 50, 23, 4.5, 5, 1.5)
    pen.oval(RED, 35, 26, 2.5, 2.5, 1, pair=True)


def _granny(pen: Pen, asleep: bool) -> None:
    scarf = "#2aa8a0"
    pen.line(DARK_WOOD, "12,76 8,34", 4, 2)
    pen.shape("#e9c46a", "7,72 18,70 27,94 4,97")
    pen.shape(scarf, "50,82 34,96 31,82", pair=True)
    pen.blob(scarf, "50,8 76,24 82,58 50,86 18,58 24,24")
    pen.oval(WHITE, 50, 17, 3.5, 3.5, 0)
    pen.oval(WHITE, 32, 26, 3.5, 3.5, 0, pair=True)
    pen.oval("#c5dc96", 50, 56, 25, 27)
    pen.blob(WHITE, "26,44 35,30 50,27 48,36", 2, pair=True)
    pen.oval("#eafaff", 38, 50, 10, 10, pair=True)
    _eyes(pen, asleep, 38, 51, 5)
    pen.line(INK, "39,75 50,73 61,75")
    pen.box(WHITE, 53, 73, 58, 80, 1.5, corner=1)
    _snout(pen, "#94b565", 64, 10)


def _troll(pen: Pen, asleep: bool) -> None:
    skin = "#7fb2c9"
    pen.shape("#e8772e", "27,32 20,12 36,19 38,4 50,16 62,3 65,19 80,12 73,32", 2)
    pen.blob(skin, "26,40 7,36 10,54 24,60", 2, pair=True)
    pen.blob(skin, "50,21 72,27 78,52 81,72 66,87 34,87 19,72 22,52 28,27", 2)
    pen.blob("#9fc46c", "55,23 71,28 76,47 57,46", 1.5)
    for stitch in "52,28 59,27", "53,34 60,33", "71,44 72,51":
        pen.line(INK, stitch, 1.5)
    _eyes(pen, asleep, 37, 42, 6)
    pen.blob(_MAW, "27,69 50,70 73,69 64,81 36,81", 2)
    pen.shape(WHITE, "31,76 30,62 39,79", 1.5, pair=True)
    pen.line(WHITE, "48,77 20,84", 2, 1)
    for rib in "40,75 42,83", "33,77 35,85":
        pen.line(WHITE, rib, 2, 1)
    pen.shape(WHITE, "24,83 14,78 16,91", 1.5)
    pen.blob("#b48ac4", "50,43 57,52 62,66 50,72 38,66 43,52", 2)
    pen.oval("#85599a", 54, 60, 2.2, 2.2, 0)


def _stranger(pen: Pen, asleep: bool) -> None:
    pen.shape(WHITE, "28,36 24,12 42,27", pair=True)
    pen.oval("#a890d8", 50, 54, 30, 29)
    _eyes(pen, asleep, 38, 47, 7)
    _snout(pen, _PINK, 65, 13)


PORTRAITS: dict[str, Art] = {
    "runt": _runt,
    "guard": _guard,
    "slinger": _slinger,
    "shaman": _shaman,
    "hound": _hound,
    "ogre": _ogre,
    "toad": _toad,
    "chief": _chief,
    "granny": _granny,
    "troll": _troll,
}
