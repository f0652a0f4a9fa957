"""A run as a panel: who went in with what, and each monster in turn."""

from collections.abc import Callable
from math import ceil

from delvebot import Text
from delvebot_welcome._art import signs
from delvebot_welcome._art.equipment import ICONS
from delvebot_welcome._art.shapes import WHITE
from delvebot_welcome._pictures import pieces
from delvebot_welcome._pictures.canvas import CRIMSON, DARK, FADED, GREEN, PALE, WIDTH, Canvas
from delvebot_welcome._pictures.lettering import drawn_name
from delvebot_welcome._pictures.scenes import RunScene
from delvebot_welcome._rules.cards import EQUIPMENT, Tile
from delvebot_welcome._rules.state import Clash
from delvebot_welcome._words import _

_MARGIN = 10
_HEADER = 82
_MOST_IN_ONE_ROW = 6
_WIDEST_PLACE = {1: 78, 2: 60}
"""By the number of rows."""
_OUTCOME = 0.46
"""The height of what stands under a card, as a share of the card's place."""


def run_panel(run: RunScene, say: Callable[[Text], str]) -> Canvas:
    cards = len(run.clashes) + len(run.never_met)
    rows = 1 if cards <= _MOST_IN_ONE_ROW else 2
    in_a_row = ceil(cards / rows) or 1
    place = min(_WIDEST_PLACE[rows], (WIDTH - 2 * _MARGIN) / in_a_row)
    row_height = place * (1 + _OUTCOME) + 4
    canvas = Canvas(_HEADER + rows * row_height + 1.5 * _MARGIN)
    _header(canvas, run, say)
    if not cards:
        canvas.art(signs.DOOR, WIDTH / 2, _HEADER + 50, 76)
        canvas.write(say(_("It is empty. Not even a rat.")), WIDTH / 2, _HEADER + 108, 16, FADED)

    def centre(number: int) -> tuple[float, float]:
        row, column = divmod(number, in_a_row)
        x = WIDTH / 2 + (column - (in_a_row - 1) / 2) * place
        return x, _HEADER + _MARGIN + row * row_height + place / 2

    size = place * 0.9
    for number, clash in enumerate(run.clashes):
        x, y = centre(number)
        pieces.monster_card(canvas, clash.monster, x, y, size)
        below = y + place * (0.48 + _OUTCOME / 2)
        _outcome(canvas, clash, x, below, place * _OUTCOME, survived=run.survived)
    for number, monster in enumerate(run.never_met, len(run.clashes)):
        pieces.monster_card(canvas, monster, *centre(number), size)
        canvas.dim(*centre(number), place)
    return canvas


def _header(canvas: Canvas, run: RunScene, say: Callable[[Text], str]) -> None:
    canvas.box(DARK, 0, 0, WIDTH, _HEADER)
    pieces.adventurer_card(canvas, run.adventurer, 41, 41, 62)
    pieces.heart(canvas, run.hp, 66, 64, 30)
    canvas.write(drawn_name(run.runner, say), 86, 24, 23, width=172, align="left")
    for number, tile in enumerate(EQUIPMENT[run.adventurer]):
        x = 99 + number * 29
        canvas.disc(PALE if tile in run.tiles else "#54463a", x, 58, 27)
        canvas.art(ICONS[tile], x, 58, 20)
        if tile not in run.tiles:
            canvas.art(signs.CROSS, x, 58, 26)

    verdict = _("Survived!") if run.survived else _("Died!")
    canvas.box(GREEN if run.survived else CRIMSON, 266, 10, 84, 62, 8)
    pieces.score_signs(canvas, run.score, 308, 31, 25)
    canvas.write(say(verdict), 308, 58, 16, WHITE, width=78)


def _outcome(
    canvas: Canvas, clash: Clash, x: float, y: float, size: float, *, survived: bool
) -> None:
    """What beat the monster or what it cost, and the hit points that were left."""
    left = x - size / 2
    tile = Tile.HEALING_POTION if clash.revived else clash.tile
    if tile:
        _tile(canvas, tile, left, y, size)
    else:
        canvas.write(f"−{clash.monster.value}", left, y, size * 0.72, "#ff8f85")
    if survived and clash.hp == 0:  # Nothing else gets a hero through without hit points.
        _tile(canvas, Tile.OMNIPOTENCE, x + size / 2, y, size)
    else:
        pieces.heart(canvas, clash.hp, x + size / 2, y, size)


def _tile(canvas: Canvas, tile: Tile, x: float, y: float, size: float) -> None:
    canvas.disc(PALE, x, y, size * 0.9)
    canvas.art(ICONS[tile], x, y, size * 0.7)
