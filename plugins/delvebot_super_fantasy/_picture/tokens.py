"""Bases, badges and markers. Each differs from the others in shape, not only in colour."""

from delvebot_super_fantasy._picture.pen import GOLD, INK, IRON, RED, SHADOW, STEEL, WHITE, Pen

VENOM = "#7be03c"


def base(pen: Pen, boss: bool, big: bool) -> None:
    ink = 2 if big else 3
    pen.oval(SHADOW, 51, 54, 48, 47, 0)
    if boss:
        pen.star(GOLD, 50, 50, 52 if big else 58, 44, 16, ink)
    pen.oval("#a51f35", 50, 50, 45 - 2 * boss, 45 - 2 * boss, ink)
    pen.oval("#5c1428", 50, 50, 39, 39, 0)


def facing(pen: Pen, big: bool) -> None:
    """Points up."""
    pen.shape(WHITE, "36,7 50,-13 64,7 50,3" if big else "30,7 50,-24 70,7 50,2", 2.5 if big else 5)


def spotlight(pen: Pen) -> None:
    pen.star(GOLD, 50, 50, 74, 58, 14, 4)
    pen.oval("#fff2a8", 50, 50, 54, 54, 0)


def plaque(pen: Pen) -> None:
    pen.box(WHITE, 6, 0, 94, 100, 9, corner=22)


def heart(pen: Pen) -> None:
    pen.shape(
        RED, "50,18 62,5 78,2 94,11 101,30 96,54 78,78 50,101 22,78 4,54 -1,30 6,11 22,2 38,5", 8
    )


def shield(pen: Pen) -> None:
    pen.shape("#1f5fd6", "50,-2 94,12 92,56 76,84 50,102 24,84 8,56 6,12", 8)


def armour(pen: Pen) -> None:
    pen.shape(IRON, "30,2 50,12 70,2 102,18 96,44 84,42 84,96 16,96 16,42 4,44 -2,18", 8)
    pen.line(STEEL, "9,24 29,13", 8, pair=True)


def poison(pen: Pen) -> None:
    pen.blob(VENOM, "50,-6 68,26 88,62 74,92 50,99 26,92 12,62 32,26", 8)
    pen.oval(INK, 36, 60, 9, 11, 0, pair=True)
    pen.line(INK, "42,82 58,82", 7)


def stun(pen: Pen) -> None:
    """Stars that circle a head."""
    pen.line(WHITE, "50,10 20,18 26,29 50,32 74,29 80,18 50,10", 3.5, 2)
    for x, y in (33, 28), (68, 27), (54, 7):
        pen.star("#fff36b", x, y, 15, 7, 5, 2.5)


def alarm(pen: Pen) -> None:
    pen.line(WHITE, "2,22 -6,42 -2,62", 6, 3, pair=True)
    pen.oval(GOLD, 26, 18, 15, 13, 5, pair=True)
    pen.line(INK, "30,80 22,96", 9, pair=True)
    pen.oval(RED, 50, 54, 38, 38, 5)
    pen.oval(WHITE, 50, 54, 28, 28, 0)
    pen.line(INK, "50,36 50,56", 10)
    pen.oval(INK, 50, 71, 6, 6, 0)


def hourglass(pen: Pen) -> None:
    pen.shape("#d7ecf7", "24,8 76,8 74,30 56,50 74,70 76,92 24,92 26,70 44,50 26,30", 0)
    pen.shape("#e8961e", "32,28 68,28 52,50 52,68 72,88 28,88 48,68 48,50", 0)
    pen.line(GOLD, "18,6 82,6", 11)
    pen.line(GOLD, "18,94 82,94", 11)


def tick(pen: Pen) -> None:
    pen.oval(VENOM, 50, 50, 48, 48, 7)
    pen.shape(INK, "20,54 31,43 43,55 69,26 81,37 43,78", 0)


def hatching(pen: Pen) -> None:
    """Stripes that carry on into the next square."""
    pen.shape("#e0202018", "0,0 99,0 99,99 0,99", 0)
    for stripe in (
        "0,0 16,0 0,16",
        "50,0 66,0 0,66 0,50",
        "99,0 99,16 16,99 0,99",
        "99,50 99,66 66,99 50,99",
    ):
        pen.shape("#5e02106c", stripe, 0)


def plate(pen: Pen) -> None:
    """An empty square that may be chosen."""
    pen.box("#0b7a5c", 3, 3, 97, 97, 0, corner=16)
    pen.box("#cdf7e2", 8, 8, 92, 92, 0, corner=12)


def choice(pen: Pen) -> None:
    """Like `plate`, but it lets a zone or a trap show through."""
    pen.box("#a8ffd8a8", 6, 6, 94, 94, 0, corner=14)


def sights(pen: Pen) -> None:
    """Round whatever is on a square that may be chosen."""
    for corner in "0,30 0,0 30,0 30,9 9,9 9,30", "0,70 0,100 30,100 30,91 9,91 9,70":
        pen.shape("#6dffc8", corner, pair=True)


def pointer(pen: Pen, colour: str) -> None:
    """Behind a sign for something outside the frame. Points up."""
    pen.shape(colour, "12,20 50,-20 88,20", 0)
    pen.oval(colour, 50, 50, 49, 49, 0)


def flag(pen: Pen) -> None:
    pen.oval(WHITE, 50, 50, 48, 48, 4)
    pen.shape(RED, "32,19 46,15 64,24 82,21 82,55 64,58 46,49 32,53", 0)
    pen.line(INK, "30,16 30,84", 8)
