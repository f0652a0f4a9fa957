"""The objects that a mission sends the party to fetch."""

from delvebot_super_fantasy._picture.pen import GOLD, INK, RED, WHITE, Art, Pen

_PAGE, _ICING = "#f4ecd8", "#ff9ec4"


def prize(pen: Pen, name: str, done: bool) -> None:
    """`name` is the mission's own. An object that is not one of ours is a cup."""
    if done:
        pen.oval("#1c142438", 50, 70, 26, 13, 0)
        return
    pen.star("#fff6c0c0", 50, 46, 58, 36, 10, 0)
    PRIZES.get(name, _cup)(pen)


def _cup(pen: Pen) -> None:
    pen.box("#8b8698", 20, 78, 80, 94)
    pen.line(GOLD, "30,22 15,24 19,42 34,46", 5, 2.5, pair=True)
    pen.shape(GOLD, "26,10 74,10 71,40 56,55 56,67 68,78 32,78 44,67 44,55 29,40")
    pen.shape(RED, "50,19 60,30 50,42 40,30", 2)


def _sausage(pen: Pen) -> None:
    for knot in "76,20 70,2 90,5", "20,76 2,70 5,90":
        pen.shape("#c9482f", knot)
    pen.line("#c9482f", "74,26 68,48 50,67 26,74", 27, 3)
    pen.line("#f59a76", "68,26 63,43 48,59 30,66", 5)
    for ribbon in "70,76 60,97 74,94", "78,76 80,97 92,90":
        pen.shape("#1f5fd6", ribbon, 2)
    pen.star("#3fa9f5", 73, 72, 15, 12, 10, 2.5)
    pen.oval(GOLD, 73, 72, 6.5, 6.5, 2)


def _cake(pen: Pen) -> None:
    pen.oval(WHITE, 50, 84, 46, 11)
    pen.box("#a8602e", 14, 46, 86, 85, corner=8)
    pen.line(_PAGE, "17,72 83,72", 5)
    pen.blob(_ICING, "13,48 28,39 72,39 87,48 83,62 72,56 62,64 50,56 38,64 28,56 17,62")
    for x in 32, 50, 68:
        pen.line("#8fe3ff", f"{x},45 {x},27", 5, 2)
        pen.blob("#ff8a1e", f"{x},5 {x + 5},16 {x},22 {x - 5},16", 2)


def _presents(pen: Pen) -> None:
    pen.oval(GOLD, 39, 13, 10, 7, pair=True)
    for colour, ribbon, left, top, right, bottom in (
        (RED, GOLD, 29, 18, 71, 54),
        ("#3fa9f5", WHITE, 6, 52, 50, 92),
        ("#4cb84a", _ICING, 52, 58, 94, 92),
    ):
        x = (left + right) / 2
        pen.box(colour, left, top, right, bottom)
        pen.box(ribbon, x - 4, top + 1.5, x + 4, bottom - 1.5, 0, corner=0)
        pen.line(INK, f"{left},{top + 11} {right},{top + 11}", 2)


def _spoon(pen: Pen) -> None:
    pen.line(GOLD, "56,44 16,86", 11, 3.5)
    pen.oval(GOLD, 16, 86, 10, 10)
    pen.oval(RED, 16, 86, 4, 4, 1.5)
    pen.blob(GOLD, "48,52 45,28 64,8 88,10 91,34 72,54", 3.5)
    pen.blob("#dd9a1c", "56,44 55,30 67,17 81,18 82,32 70,45", 0)
    pen.star(WHITE, 80, 16, 13, 4, 4, 0)


def _ledgers(pen: Pen) -> None:
    for x in 30, 50, 70:
        pen.line(WHITE, f"{x},36 {x - 5},26 {x + 4},17 {x},6", 4, 2)
    for colour, left, top in ("#2f8f4a", 8, 66), ("#a8442a", 15, 41):
        pen.box(colour, left, top, left + 78, top + 25, corner=6)
        pen.box(_PAGE, left + 16, top + 7, left + 78, top + 18, 2, corner=2)
        pen.line(GOLD, f"{left + 8},{top + 6} {left + 8},{top + 19}", 4)


def _teeth(pen: Pen) -> None:
    pen.shape(GOLD, "30,36 25,9 39,20 50,4 61,20 75,9 70,36")
    pen.box("#f0708a", 8, 33, 92, 91, corner=24)
    for left in 15, 33, 51, 69:
        pen.box(GOLD if left == 51 else WHITE, left, 45, left + 17, 63, 2.5, corner=5)
        pen.box(WHITE, left, 64, left + 17, 79, 2.5, corner=5)


def _book(pen: Pen) -> None:
    pen.box(_PAGE, 20, 66, 81, 91, corner=6)
    pen.shape(RED, "56,78 68,78 68,99 62,93 56,99", 2)
    pen.box("#1f5fd6", 17, 7, 84, 79, corner=6)
    pen.line(INK, "29,8 29,78")
    pen.box(GOLD, 39, 20, 74, 40, 2)
    pen.line(GOLD, "42,54 71,54", 4)
    pen.line(GOLD, "48,64 65,64", 4)


PRIZES: dict[str, Art] = {
    "Prize Sausage": _sausage,
    "Birthday Cake": _cake,
    "Heap of Presents": _presents,
    "Golden Spoon": _spoon,
    "Cooked Books": _ledgers,
    "Royal Teeth": _teeth,
    "Library Book": _book,
}
