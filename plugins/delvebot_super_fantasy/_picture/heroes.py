"""The heroes' portraits. They are all head and hat, since a square is tiny on a phone."""

from delvebot_super_fantasy._picture.pen import (
    DARK_WOOD,
    GOLD,
    INK,
    IRON,
    RED,
    SHADOW,
    STEEL,
    WHITE,
    WOOD,
    Art,
    Pen,
)

_SKIN, _NOSE = "#ffcfa3", "#f08f78"


def portrait(pen: Pen, kind: str) -> None:
    pen.oval(SHADOW, 52, 56, 49, 48, 0)
    pen.oval(WHITE, 50, 50, 47, 47)
    pen.oval("#3fa9f5", 50, 50, 40, 40, 0)
    PORTRAITS.get(kind, _stranger)(pen)


def _bouncer(pen: Pen) -> None:
    skin = "#b9764a"
    pen.blob("#2b2838", "9,70 28,56 72,56 91,70 74,89 50,96 26,89")
    pen.shape(WHITE, "36,74 64,74 50,95", 2)
    pen.oval(skin, 22, 44, 7, 8, pair=True)
    pen.blob(skin, "50,7 69,15 76,40 78,66 64,80 36,80 22,66 24,40 31,15")
    pen.line("#e5b48c", "36,22 41,16 48,14", 4)
    pen.shape("#ffe7c4", "54,17 67,21 65,28 52,24", 1.5)
    pen.shape(INK, "23,34 50,36 46,48 30,49", pair=True)
    pen.line(WHITE, "32,43 36,39", 2.5)
    pen.line(WHITE, "59,43 63,39", 2.5)
    pen.oval("#9c5a36", 50, 52, 7, 5, 2)
    pen.line(INK, "35,73 37,62 50,59 63,62 65,73", 6.5)
    pen.line(INK, "45,69 55,69", 2.5)
    pen.oval(GOLD, 19, 54, 4, 4, 2)


def _pickpocket(pen: Pen) -> None:
    pen.blob("#565a70", "62,0 68,16 82,42 82,72 50,93 18,72 18,42 36,13")
    pen.oval(_SKIN, 50, 56, 25, 27)
    pen.blob(INK, "22,42 36,37 50,42 64,37 78,42 74,56 60,57 50,53 40,57 26,56", 0)
    pen.oval(WHITE, 37, 47, 8, 5.5, 0, pair=True)
    pen.oval(INK, 41, 47, 3.4, 4, 0)
    pen.oval(INK, 67, 47, 3.4, 4, 0)
    pen.blob(WHITE, "36,66 50,67 66,62 59,74 46,75", 2.5)
    pen.box(GOLD, 53, 67, 59, 73, 0, corner=1)
    pen.oval(GOLD, 15, 66, 11, 11)
    pen.line("#c98a12", "15,61 15,71", 4)


def _wizard(pen: Pen) -> None:
    robe = "#7a3fd0"
    pen.oval(_SKIN, 50, 53, 25, 22)
    pen.shape(
        WHITE, "24,54 38,64 62,64 76,54 79,72 69,76 68,89 58,86 50,101 42,86 32,89 31,76 21,72"
    )
    pen.shape(IRON, "44,88 50,84 56,88 50,99", 0)
    pen.oval(WHITE, 38, 51, 8, 8, 2)
    pen.oval(WHITE, 62, 51, 6.5, 6.5, 2)
    pen.oval(INK, 39, 52, 3, 3, 0, pair=True)
    pen.oval(_NOSE, 50, 61, 7, 7, 2.5)
    pen.oval(INK, 50, 75, 5, 3.5, 0)
    pen.shape(robe, "27,36 40,4 58,-10 82,2 62,5 73,36")
    pen.blob(robe, "8,41 28,30 72,28 92,36 72,42 30,43")
    pen.star(GOLD, 50, 18, 11, 5, 5, 0)


def _archer(pen: Pen) -> None:
    pen.line(WOOD, "17,22 3,54 20,90", 5, 2.5)
    pen.blob("#f2762b", "26,34 50,30 74,34 84,74 68,80 32,80 17,74")
    pen.oval(_SKIN, 50, 60, 26, 28)
    pen.oval("#eafaff", 36, 55, 12, 12, 4, pair=True)
    pen.oval(INK, 40, 55, 3.8, 3.8, 0, pair=True)
    pen.line(INK, "39,73 50,76 61,73")
    pen.box(WHITE, 45, 76, 55, 82, 2, corner=1)
    pen.blob(RED, "60,26 68,4 92,-6 85,14")
    pen.shape("#35a84a", "22,36 42,6 60,10 78,36")
    pen.shape("#1f7a37", "10,42 28,28 84,26 80,40")


def _cook(pen: Pen) -> None:
    pen.line(STEEL, "16,84 9,48", 5, 2.5)
    pen.oval(STEEL, 9, 42, 10, 10)
    pen.shape(RED, "30,80 70,80 50,99")
    pen.blob("#ffbf9b", "30,38 70,38 80,66 68,85 32,85 20,66")
    pen.oval("#f7837b", 29, 62, 6, 5, 0, pair=True)
    pen.line(INK, "33,53 38,48 44,53", 3.5, pair=True)
    pen.oval("#8e1f2c", 50, 75, 8, 7, 2)
    pen.blob(DARK_WOOD, "50,64 38,63 28,67 21,61 25,73 39,74", 2, pair=True)
    pen.oval(_NOSE, 50, 60, 7, 6, 2.5)
    pen.blob(WHITE, "30,30 17,18 24,3 37,3 50,-6 63,3 76,3 83,18 70,30")
    pen.line(STEEL, "40,12 42,26", pair=True)
    pen.box(WHITE, 27, 27, 73, 41)


def _knight(pen: Pen) -> None:
    rust = "#c9652b"
    pen.blob(RED, "46,20 46,2 64,-7 85,4 87,22 72,10 58,10 55,20")
    pen.blob(STEEL, "23,24 22,50 23,82 50,91 77,82 78,50 77,24 50,20", 3.5)
    pen.shape("#97a3b5", "67,28 76,24 76,80 67,86", 0)
    pen.blob(rust, "24,66 33,63 37,74 44,80 38,87 25,81", 0)
    pen.blob(rust, "60,29 74,27 75,38 67,37", 0)
    pen.oval("#e8eef5", 50, 22, 27, 8)
    pen.box(INK, 25, 41, 75, 58, corner=6)
    pen.oval(WHITE, 40, 49, 6.5, 6, 0, pair=True)
    pen.oval(INK, 41, 50, 2.8, 2.8, 0, pair=True)
    pen.line(INK, "41,67 41,77", 3.5, pair=True)
    pen.line(INK, "50,67 50,80", 3.5)


def _stranger(pen: Pen) -> None:
    pen.oval(_SKIN, 50, 56, 28, 29)
    pen.blob(DARK_WOOD, "20,50 28,22 54,15 76,28 80,50 62,36 40,40")
    pen.oval(INK, 39, 55, 4, 5, 0, pair=True)
    pen.line(INK, "39,70 50,75 61,70")


PORTRAITS: dict[str, Art] = {
    "bouncer": _bouncer,
    "pickpocket": _pickpocket,
    "wizard": _wizard,
    "archer": _archer,
    "cook": _cook,
    "knight": _knight,
}
