"""A roll, as dice that tumble above a figure."""

from delvebot import Label, Piece, Shape, Stamp
from delvebot_super_fantasy._grid import Square, xy
from delvebot_super_fantasy._picture.pen import GOLD, INK, WHITE, Pen
from delvebot_super_fantasy._rules.dice import STAR, Roll
from delvebot_super_fantasy._stage.pieces import Layer
from delvebot_super_fantasy._stage.vectors import SIDE, drawn

ACTION_DIE, SHIELD_DIE = WHITE, "#a9ccff"

_DIE = 78
_STEP = 88
_PASSED, _FAILED = "#8dffb0", "#ff9a9a"


def dice_above(at: Square, roll: Roll, colour: str, columns: range) -> list[Piece]:
    """With their total. They keep within `columns`, which are those in view."""
    x, y = xy(at)
    width = (len(roll.faces) + 1) * _STEP
    centred = (x + 0.5) * SIDE - width / 2
    left = max(columns.start * SIDE, min(centred, columns.stop * SIDE - width))
    top = (y - 1.1 if y > 1 else y + 1.4) * SIDE
    pieces = []
    for number, face in enumerate(roll.faces):
        parts: tuple[Shape | Label | Stamp, ...] = (Stamp(drawn(_die, face, colour), size=_DIE),)
        place = left + number * _STEP, top, _DIE, _DIE
        pieces.append(Piece(f"die {at} {number}", *place, parts, Layer.DICE, effect="roll"))
    total = Label(roll.total, _DIE / 2, _DIE / 2, 70, _PASSED if roll.passed else _FAILED, INK)
    place = left + width - _STEP, top, _DIE, _DIE
    return [*pieces, Piece(f"total {at}", *place, (total,), Layer.DICE, effect="flip")]


def _die(pen: Pen, face: int, colour: str) -> None:
    pen.box(colour, 2, 2, 98, 98, 7, corner=20)
    if face == STAR:
        pen.star(GOLD, 50, 53, 40, 18, 5, 5)
        return
    for along in (50,) if face == 1 else (31, 69):
        pen.oval(INK, along, along, 12, 12, 0)
