"""The weapons' icons."""

from delvebot_super_fantasy._picture import emblems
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
from delvebot_super_fantasy._picture.tokens import VENOM

_SKIN, _STRING = "#ffcfa3", "#f4ecd8"


def _fists(pen: Pen) -> None:
    pen.box("#3fa9f5", 28, 74, 74, 96, 4)
    pen.box(_SKIN, 15, 28, 86, 80, 4, corner=18)
    for left, top in (15, 18), (33, 11), (51, 12), (69, 20):
        pen.box(_SKIN, left, top, left + 18, 50, 4, corner=9)
    pen.line(_SKIN, "19,57 52,58", 14, 3.5)


def _stool(pen: Pen) -> None:
    pen.line(WOOD, "27,68 73,68", 7, 3)
    pen.line(WOOD, "35,32 22,91", 10, 3, pair=True)
    pen.box(WOOD, 20, 24, 80, 38, 4)
    pen.box(RED, 15, 7, 85, 29, 4, corner=11)
    pen.line("#ff8f8f", "27,15 48,15", 4)


def _shiv(pen: Pen) -> None:
    pen.shape(STEEL, "34,54 58,32 62,36 66,25 93,7 80,42 48,68", 4)
    pen.line(WHITE, "50,56 76,34", 4)
    pen.line(WOOD, "38,63 15,86", 16, 3.5)
    for wrap in "27,64 37,74", "19,72 29,82":
        pen.line(_STRING, wrap, 5)


def _twig(pen: Pen) -> None:
    pen.line(WOOD, "40,60 34,38", 6, 3)
    pen.line(WOOD, "12,91 32,66 50,54 68,30", 9, 3)
    pen.blob(VENOM, "34,40 20,32 18,15 34,22")
    pen.star(GOLD, 73, 24, 24, 9, 4)
    pen.star(WHITE, 82, 60, 10, 3, 4, 0)


def _bow(pen: Pen) -> None:
    pen.line(_STRING, "14,12 88,86", 3, 1.5)
    pen.line(WOOD, "14,12 46,13 70,30 87,54 88,86", 9, 3)
    arrow(pen, 14, 86, 92, 8)


def arrow(pen: Pen, x: float, y: float, tip_x: float, tip_y: float, head: str = STEEL) -> None:
    tail, tip = complex(x, y), complex(tip_x, tip_y)
    ahead = (tip - tail) / abs(tip - tail)

    def path(origin: complex, *offsets: complex) -> str:
        return " ".join(f"{(p := origin + by * ahead).real:.1f},{p.imag:.1f}" for by in offsets)

    pen.shape(RED, path(tail, -6 - 9j, 11 - 9j, 20, 11 + 9j, -6 + 9j, 0), 2.5)
    pen.line(_STRING, f"{path(tail, 2)} {path(tip, -16)}", 4, 2)
    pen.shape(head, path(tip, 0, -23 - 11j, -19, -23 + 11j))


def _fork(pen: Pen) -> None:
    for x in 33, 50, 67:
        pen.line(STEEL, f"{x},8 {x},36", 7, 3)
    pen.shape(STEEL, "28,33 72,33 68,48 55,56 58,94 42,94 45,56 32,48", 3.5)
    pen.line(WHITE, "38,41 50,45", 4)


def _ladle(pen: Pen) -> None:
    pen.line(GOLD, "30,20 13,25 30,33 47,25 30,20", 5, 2)
    pen.line(STEEL, "58,62 68,22 78,8 89,16", 8, 3)
    pen.blob(STEEL, "7,58 36,56 65,58 58,84 36,93 14,84", 4)
    pen.oval("#f0a030", 36, 58, 28, 9)


def _darts(pen: Pen) -> None:
    for colour, x, y in ("#3fa9f5", 34, 2), (RED, 66, 10):
        pen.line(WHITE, f"{x - 8},{y + 60} {x - 13},{y + 86}", 3, 2)
        flight = (-3, 42), (-15, 18), (-11, 0), (3, 10), (20, 6), (17, 24)
        pen.shape(colour, " ".join(f"{x + across},{y + down}" for across, down in flight))
        pen.line(GOLD, f"{x - 4},{y + 41} {x - 8},{y + 62}", 10, 3)


def _axe(pen: Pen) -> None:
    pen.line(WOOD, "50,8 50,93", 9, 3)
    pen.shape(STEEL, "48,24 32,20 20,6 9,20 5,35 9,50 20,64 32,50 48,46", 4, pair=True)
    pen.line(WHITE, "18,19 14,35 18,51", 4, pair=True)
    pen.box(GOLD, 41, 20, 59, 50)


def _pan(pen: Pen) -> None:
    pen.line(WOOD, "36,66 11,90", 12, 3)
    pen.oval(STEEL, 56, 45, 34, 34, 4)
    pen.oval(IRON, 56, 45, 25, 25, 2)
    pen.blob(WHITE, "39,44 48,30 62,29 73,42 66,59 48,61", 0)
    pen.oval(GOLD, 56, 44, 8, 8, 2)
    for ring in "7,40 11,23 23,10", "70,91 86,82 95,67":
        pen.line(GOLD, ring, 5)


def _herring(pen: Pen) -> None:
    pen.shape("#5c93b8", "72,58 96,36 91,58 96,80", 4)
    pen.shape("#5c93b8", "36,40 56,27 60,46")
    pen.blob("#9cc7de", "4,58 22,39 48,38 78,58 48,78 22,76", 4)
    pen.line(INK, "33,46 37,58 33,70")
    for eye in "17,50 25,58", "25,50 17,58":
        pen.line(INK, eye)
    for x in 20, 38, 70:
        pen.line(VENOM, f"{x},26 {x - 4},19 {x + 3},12 {x},5", 4)


def _crossbow(pen: Pen) -> None:
    pen.line(_STRING, "8,46 50,68", 3, 1.5, pair=True)
    pen.box(WOOD, 41, 22, 59, 96, 4, corner=6)
    pen.line(RED, "8,46 26,30 50,25 74,30 92,46", 9, 3)
    arrow(pen, 50, 68, 50, 1)


def _boomerang(pen: Pen) -> None:
    pen.blob("#dba364", "8,18 44,11 82,16 89,54 82,92 68,86 65,58 59,39 40,35 13,32", 4)
    for stripe in "26,16 26,31", "69,73 84,73":
        pen.line(RED, stripe, 6)
    pen.oval("#3fa9f5", 72, 27, 6, 6, 2)
    pen.line(WHITE, "16,52 26,73 48,83", 4)


def _blowpipe(pen: Pen) -> None:
    pen.line("#c9c25a", "12,88 62,38", 14, 3.5)
    for joint in "20,68 32,80", "38,50 50,62":
        pen.line(DARK_WOOD, joint, 5)
    pen.oval(INK, 63, 37, 5, 5, 0)
    pen.shape(VENOM, "67,21 96,4 79,33 76,24")


def _staff(pen: Pen) -> None:
    pen.line(WOOD, "30,94 42,66 50,48 38,30 46,10 68,7 82,22", 10, 3)
    pen.oval("#3fa9f5", 64, 31, 15, 15)
    pen.oval(WHITE, 59, 26, 4, 4, 0)
    pen.star(GOLD, 80, 62, 12, 4, 4, 0)


def _bagpipes(pen: Pen) -> None:
    for x, y in (26, 12), (52, 8), (78, 16):
        pen.line(WOOD, f"48,60 {x},{y}", 6, 3)
        pen.oval(_STRING, x, y, 7, 6)
    pen.line(WOOD, "30,68 8,92", 6, 3)
    pen.blob(RED, "22,62 44,46 76,48 90,70 72,90 38,86", 4)
    for check in "46,50 46,85", "68,49 68,87", "27,67 86,67":
        pen.line("#1c7a24", check, 6)


def _orb(pen: Pen) -> None:
    pen.shape(GOLD, "32,70 68,70 78,93 22,93", 4)
    pen.oval("#a65cf0", 50, 42, 35, 35, 4)
    pen.line(WHITE, "27,38 32,26 43,19", 5)
    pen.line(INK, "66,14 59,28 68,36 66,48")
    pen.blob(VENOM, "67,44 77,66 68,77 58,66")


WEAPONS: dict[str, Art] = {
    "fists": _fists,
    "stool": _stool,
    "shiv": _shiv,
    "twig": _twig,
    "bow": _bow,
    "fork": _fork,
    "ladle": _ladle,
    "sword": emblems.sword,
    "darts": _darts,
    "axe": _axe,
    "pan": _pan,
    "herring": _herring,
    "crossbow": _crossbow,
    "boomerang": _boomerang,
    "blowpipe": _blowpipe,
    "staff": _staff,
    "bagpipes": _bagpipes,
    "orb": _orb,
}
