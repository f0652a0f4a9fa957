"""The icons of what abilities do."""

from delvebot_super_fantasy._content.kinds import Effect
from delvebot_super_fantasy._picture import signs, tokens
from delvebot_super_fantasy._picture.pen import GOLD, INK, IRON, RED, STEEL, WHITE, WOOD, Art, Pen
from delvebot_super_fantasy._picture.tokens import VENOM
from delvebot_super_fantasy._picture.weapons import arrow

_FLAME, _SKY, _VIOLET = "#ff8a1e", "#8fe3ff", "#b877ff"


def _armour(pen: Pen) -> None:
    pen.shape(STEEL, "30,10 50,20 70,10 96,24 91,48 80,45 78,92 22,92 20,45 9,48 4,24", 4)
    pen.line(IRON, "50,24 50,88")
    pen.line(IRON, "25,72 75,72")
    pen.star(GOLD, 70, 30, 23, 7, 4, 2.5)


def _backstab(pen: Pen) -> None:
    pen.star(RED, 50, 76, 27, 13, 8)
    pen.line(WOOD, "50,7 50,28", 11, 3)
    pen.shape(STEEL, "38,30 62,30 60,62 50,90 40,62", 4)
    pen.line(WHITE, "50,38 50,68")
    pen.line(_VIOLET, "28,30 72,30", 8, 3)


def _blast(pen: Pen) -> None:
    pen.blob(RED, "12,62 22,34 40,22 60,5 60,22 94,6 80,38 94,40 76,70 56,92 26,88", 4)
    pen.blob(_FLAME, "22,64 34,40 52,32 74,26 68,48 74,52 54,82 32,82", 0)
    pen.oval("#fff2a8", 43, 66, 14, 14, 0)


def _breach(pen: Pen) -> None:
    pen.box("#cf5533", 6, 10, 94, 92, 4)
    for y in 30, 51, 72:
        pen.line(INK, f"7,{y} 93,{y}")
    for joint in "30,11 30,30", "18,31 18,51", "26,72 26,91":
        pen.line(INK, joint, pair=True)
    pen.star(GOLD, 50, 52, 38, 22, 8)
    pen.star(INK, 50, 52, 22, 14, 8, 0)


def _cleave(pen: Pen) -> None:
    pen.blob(_SKY, "4,56 14,22 48,5 82,20 96,56 76,34 50,25 24,34")
    pen.line(WOOD, "50,78 50,94", 9, 3)
    pen.shape(STEEL, "41,74 41,36 50,20 59,36 59,74", 4)
    pen.line(GOLD, "32,75 68,75", 7, 3)


def _dice(pen: Pen) -> None:
    pen.box(WHITE, 7, 26, 74, 93, 4, corner=14)
    for x, y in (27, 46), (54, 73):
        pen.oval(INK, x, y, 8, 8, 0)
    _plus(pen, VENOM, 74, 26, 22)


def _plus(pen: Pen, colour: str, x: float, y: float, arm: float) -> None:
    corners = [
        complex(x, y) + corner * arm * 1j**turn
        for turn in range(4)
        for corner in (-0.36 - 1j, 0.36 - 1j, 0.36 - 0.36j)
    ]
    pen.shape(colour, " ".join(f"{at.real:.1f},{at.imag:.1f}" for at in corners), 3.5)


def _feast(pen: Pen) -> None:
    pen.line(WHITE, "44,56 18,82", 11, 3)
    for x, y in (11, 79), (21, 89):
        pen.oval(WHITE, x, y, 8, 8)
    pen.blob("#cf7a33", "34,64 36,34 56,9 84,12 92,40 68,62", 4)
    pen.line("#f5b878", "49,36 56,25 68,20", 5)


def _heal(pen: Pen) -> None:
    pen.shape(
        RED, "50,24 61,12 76,9 90,17 96,34 91,54 74,75 50,95 26,75 9,54 4,34 10,17 24,9 39,12", 4
    )
    _plus(pen, WHITE, 50, 51, 21)


def _leap(pen: Pen) -> None:
    pen.oval(_VIOLET, 19, 86, 16, 8, pair=True)
    pen.line(_SKY, "18,80 25,36 48,14 71,30 78,54", 9, 3)
    pen.shape(_SKY, "59,52 97,46 82,80", 3.5)


def _lunge(pen: Pen) -> None:
    for streak in "6,22 34,22", "6,78 34,78":
        pen.line(_SKY, streak, 6)
    pen.star(GOLD, 78, 50, 27, 13, 8)
    pen.line(WOOD, "6,50 26,50", 10, 3)
    pen.shape(STEEL, "28,39 70,40 90,50 70,60 28,61", 4)
    pen.line(GOLD, "28,33 28,67", 7, 3)


def _shields(pen: Pen) -> None:
    pen.shape("#3f7ff5", "50,4 88,16 86,56 72,81 50,97 28,81 14,56 12,16", 4)
    _plus(pen, WHITE, 50, 47, 22)


def _slip(pen: Pen) -> None:
    for streak in "4,36 24,36", "8,54 24,54", "4,72 22,72":
        pen.line(_SKY, streak, 6)
    pen.shape(_VIOLET, "36,14 64,14 62,52 84,62 96,54 94,76 84,86 32,86", 4)
    pen.box(WHITE, 31, 8, 69, 25, 4)


def _strike(pen: Pen) -> None:
    pen.star(RED, 50, 50, 50, 28, 9, 4)
    pen.star(GOLD, 50, 50, 31, 16, 9, 0)
    pen.oval(WHITE, 50, 50, 9, 9, 0)


def _stun(pen: Pen) -> None:
    pen.line(_SKY, "50,52 58,48 57,63 40,64 32,46 50,30 74,40 76,68 50,85 20,72", 7, 3)
    for x, y in (20, 24), (80, 20), (84, 80):
        pen.star("#fff36b", x, y, 18, 8, 5)


def _teleport(pen: Pen) -> None:
    pen.oval(_VIOLET, 50, 50, 34, 45, 4)
    pen.oval("#3a1080", 50, 50, 21, 32, 0)
    pen.star(WHITE, 50, 50, 20, 6, 4, 0)
    for x, y in (14, 18), (86, 80):
        pen.star(GOLD, x, y, 15, 5, 4, 2)


def _throw(pen: Pen) -> None:
    for streak in "6,92 16,64 36,46", "30,94 36,78 50,66":
        pen.line(_SKY, streak, 6)
    pen.shape("#e88496", "42,24 44,2 62,12")
    pen.shape("#e88496", "84,24 99,38 88,50")
    pen.oval("#ffb3bd", 65, 36, 27, 26, 4)
    pen.oval("#e88496", 61, 45, 12, 9)
    for x, y in (57, 26), (76, 33), (57, 44), (65, 47):
        pen.oval(INK, x, y, 3, 3, 0)


def _unlock(pen: Pen) -> None:
    pen.line(STEEL, "44,48 44,22 60,8 78,14 83,32", 9, 3)
    pen.box(GOLD, 8, 46, 70, 95, 4, corner=9)
    pen.oval(INK, 39, 65, 7, 7, 0)
    pen.line(INK, "39,66 39,82", 6)


def _volley(pen: Pen) -> None:
    for x, tip_x, tip_y in (30, 10, 12), (70, 90, 12), (50, 50, 2):
        arrow(pen, x, 88, tip_x, tip_y)


POWERS: dict[Effect, Art] = {
    Effect.ARMOUR: _armour,
    Effect.BACKSTAB: _backstab,
    Effect.BLAST: _blast,
    Effect.BREACH: _breach,
    Effect.CHARGE: lambda pen: signs.bolt(pen, GOLD),
    Effect.CLEAVE: _cleave,
    Effect.DICE: _dice,
    Effect.FEAST: _feast,
    Effect.HEAL: _heal,
    Effect.LEAP: _leap,
    Effect.LUNGE: _lunge,
    Effect.POISON: tokens.poison,
    Effect.SHIELDS: _shields,
    Effect.SLIP: _slip,
    Effect.STRIKE: _strike,
    Effect.STUN: _stun,
    Effect.TELEPORT: _teleport,
    Effect.THROW: _throw,
    Effect.UNLOCK: _unlock,
    Effect.VOLLEY: _volley,
}
