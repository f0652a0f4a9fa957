"""The pieces that both pictures show, each placed by its centre."""

from delvebot import Art
from delvebot_welcome._art import adventurers, monsters, signs
from delvebot_welcome._art.shapes import INK, WHITE
from delvebot_welcome._pictures.canvas import PALE, Canvas
from delvebot_welcome._rules.cards import Adventurer, Monster
from delvebot_welcome._rules.state import Score

_SMALLEST_BADGE = 13


def monster_card(canvas: Canvas, monster: Monster, x: float, y: float, size: float) -> None:
    """With its strength in a corner."""
    _framed(canvas, *monsters.PORTRAITS[monster], x, y, size)
    badge = max(_SMALLEST_BADGE, size * 0.33)
    from_centre = size / 2 - badge * 0.4
    canvas.disc(INK, x - from_centre, y - from_centre, badge)
    canvas.write(str(monster.value), x - from_centre, y - from_centre, badge * 0.85, WHITE)


def adventurer_card(canvas: Canvas, who: Adventurer, x: float, y: float, size: float) -> None:
    _framed(canvas, *adventurers.PORTRAITS[who], x, y, size)


def heart(canvas: Canvas, hp: int, x: float, y: float, size: float) -> None:
    canvas.art(signs.HEART, x, y, size)
    canvas.write(str(hp), x, y - size * 0.03, size * 0.52, WHITE)


def score_signs(canvas: Canvas, score: Score, x: float, y: float, size: float) -> None:
    earned = [signs.STAR] * score.successes + [signs.SKULL] * score.failures
    for place, sign in enumerate(earned):
        canvas.art(sign, x + (place - (len(earned) - 1) / 2) * size, y, size)


def _framed(canvas: Canvas, art: Art, ground: str, x: float, y: float, size: float) -> None:
    rim = max(1.2, size / 30)
    canvas.box(PALE, x - size / 2, y - size / 2, size, size, size / 8)
    canvas.portrait(art, ground, x, y, size - 2 * rim)
