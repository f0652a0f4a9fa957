"""What lies in the browser's tray."""

from delvebot_super_fantasy._picture.pen import DARK_WOOD, GOLD, INK, WHITE, WOOD, Pen


def die(pen: Pen) -> None:
    """From a corner, so that it shows all three kinds of face."""
    pen.shape(WHITE, "50,4 92,26 50,48 8,26", 4)
    pen.shape("#eadfc8", "8,26 50,48 50,96 8,74", 4)
    pen.shape("#cdbd9e", "92,26 50,48 50,96 92,74", 4)
    pen.star("#e08a00", 50, 27, 16, 7, 5, 0)
    for x, y in ((29, 61), (63, 72), (79, 50)):
        pen.oval(INK, x, y, 6, 7, 0)


def bag(pen: Pen) -> None:
    pen.line(DARK_WOOD, "36,24 40,9 60,9 64,24", 5, 2)
    pen.box(WOOD, 14, 22, 86, 92, 4, corner=16)
    pen.box(DARK_WOOD, 12, 20, 88, 56, 4, corner=14)
    pen.box(GOLD, 41, 46, 59, 66)
