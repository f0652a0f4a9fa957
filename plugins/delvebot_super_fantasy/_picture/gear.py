"""The icons of the items that are worn."""

from delvebot_super_fantasy._picture.pen import (
    DARK_WOOD,
    GOLD,
    INK,
    RED,
    STEEL,
    WHITE,
    WOOD,
    Art,
    Pen,
)


def _tray(pen: Pen) -> None:
    pen.oval(STEEL, 50, 72, 47, 20, 4)
    pen.oval("#8f9bb0", 50, 71, 36, 12, 0)
    pen.line(WHITE, "62,36 76,38 76,56 62,60", 5, 3)
    pen.box("#f0a030", 30, 24, 63, 73, 4, corner=5)
    pen.blob(WHITE, "26,26 33,12 47,13 59,10 67,24 56,33 42,30 34,36")


def _gown(pen: Pen) -> None:
    pen.shape("#a65cf0", "36,8 16,18 3,56 19,61 30,38", 4, pair=True)
    pen.shape("#a65cf0", "34,8 66,8 70,50 79,94 21,94 30,50", 4)
    pen.line(WHITE, "37,10 50,46", 7, 2, pair=True)
    pen.line(GOLD, "31,53 69,53", 6, 2)
    pen.line(GOLD, "50,54 41,74", 5, 2, pair=True)


def _apron(pen: Pen) -> None:
    pen.line(RED, "36,28 39,10 50,5 61,10 64,28", 5, 2)
    pen.line(RED, "24,52 9,50 5,66", 5, 2, pair=True)
    pen.shape(WHITE, "33,24 67,24 70,44 81,52 79,94 21,94 19,52 30,44", 4)
    pen.box(RED, 35, 62, 65, 82, corner=5)


def _spurs(pen: Pen) -> None:
    pen.line(STEEL, "48,50 70,50", 8, 3)
    pen.line(STEEL, "8,24 32,28 47,50 32,72 8,76", 9, 3)
    pen.star(GOLD, 73, 50, 27, 12, 8)
    pen.oval(INK, 73, 50, 4, 4, 0)


def _mittens(pen: Pen) -> None:
    pen.line("#4cb84a", "36,60 16,42", 18, 4)
    pen.blob("#4cb84a", "32,76 28,40 36,12 58,5 79,18 83,46 76,76", 4)
    pen.line(WHITE, "36,44 45,35 55,45 65,35 75,44", 5)
    pen.box(WHITE, 27, 72, 81, 95, 4, corner=7)


def _monocle(pen: Pen) -> None:
    pen.line(GOLD, "68,54 86,66 84,86 62,92 46,86", 4, 2)
    pen.oval(GOLD, 42, 39, 34, 34, 4)
    pen.oval("#bfe9ff", 42, 39, 24, 24)
    pen.line(WHITE, "28,38 32,29 41,25", 5)


def _spyglass(pen: Pen) -> None:
    pen.shape(GOLD, "5,78 30,58 42,73 16,92", 4)
    pen.shape(WOOD, "24,56 52,32 69,54 41,78", 4)
    pen.shape(GOLD, "46,30 72,8 94,37 68,58", 4)
    pen.blob("#8fe3ff", "72,8 87,15 95,37 80,29")


def _hat(pen: Pen) -> None:
    pen.oval("#5a6ee8", 50, 80, 46, 14, 4)
    pen.shape("#5a6ee8", "24,78 42,28 66,2 62,32 76,78 50,85", 4)
    pen.line(GOLD, "28,72 50,77 72,72", 7)
    pen.star(GOLD, 51, 49, 13, 6, 5, 0)


def _boots(pen: Pen) -> None:
    pen.shape(WOOD, "20,18 58,18 58,54 84,62 93,74 93,86 18,86", 4)
    pen.box("#dba364", 14, 7, 64, 27, 4)
    pen.box(DARK_WOOD, 15, 81, 95, 94, 4)
    for y in 38, 50:
        pen.line(WHITE, f"44,{y} 57,{y}", 4)


def _bucket(pen: Pen) -> None:
    pen.shape(STEEL, "26,10 74,10 86,76 14,76", 4)
    pen.box(INK, 29, 36, 71, 48, 0, corner=5)
    pen.line(WHITE, "33,18 32,27", 4)
    pen.line("#8f9bb0", "15,70 26,90 50,96 74,90 85,70", 4, 2)
    pen.box("#8f9bb0", 10, 68, 90, 79, corner=5)


GEAR: dict[str, Art] = {
    "tray": _tray,
    "gown": _gown,
    "apron": _apron,
    "spurs": _spurs,
    "mittens": _mittens,
    "monocle": _monocle,
    "spyglass": _spyglass,
    "hat": _hat,
    "boots": _boots,
    "bucket": _bucket,
}
