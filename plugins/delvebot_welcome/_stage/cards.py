"""Cards and tiles, as the parts of pieces."""

from functools import cache
from typing import TypeAlias

from delvebot import Art, Label, Shape, Stamp
from delvebot_welcome._rules.cards import BEATS, HP_BONUS, Adventurer, Monster, Tile
from delvebot_welcome._screens.questions import short_name
from delvebot_welcome._stage import adventurer_art, monster_art
from delvebot_welcome._stage.equipment_art import ICONS
from delvebot_welcome._stage.shapes import (
    BONE,
    GOLD,
    INK,
    IRON,
    RED,
    WHITE,
    WOOD,
    art,
    box,
    fill,
    line,
    oval,
    pair,
)
from delvebot_welcome._words import ADVENTURERS, MONSTERS

Parts: TypeAlias = tuple[Shape | Label | Stamp, ...]

CARD_HEIGHT = 1.4
"""In widths."""
TILE_WIDTH, TILE_HEIGHT = 82, 76

_BACK = art(
    box("#4b2f73", 0, 0, 100, 140, ink=3),
    box("none", 7, 7, 86, 126, "#c9a94f"),
    fill(IRON, "M22,106L22,62Q24,32 50,30Q76,32 78,62L78,106"),
    fill(WOOD, "M31,106L31,63Q33,41 50,40Q67,41 69,63L69,106"),
    fill(INK, "M50,40Q67,41 69,63L69,106L50,106", 0),
    line("#7a4623", "M40,47L40,104", 2),
    oval(GOLD, 45, 80, 2.5, 2.5, 0),
    fill(GOLD, "M53,68L58,71L53,73", 0),
    fill(GOLD, "M66,68L61,71L66,73", 0),
)
_HEART = art(fill(RED, "M50,22Q72,-8 94,18Q108,52 50,96Q-8,52 6,18Q28,-8 50,22", 7))
_CROSS = art(pair(line(RED, "M14,14L86,86", 9)))


@cache
def face_up(monster: Monster, width: float) -> Parts:
    scale = width / 100
    return (
        Stamp(_face(*monster_art.PORTRAITS[monster]), size=width),
        *_plaque(monster, 17 * scale, 17 * scale, 14 * scale),
        Label(MONSTERS[monster].name, width / 2, 123 * scale, 16 * scale, INK, width=width * 0.88),
    )


@cache
def face_down(width: float, known: Monster | None = None) -> Parts:
    """A corner reminds its owner of what it is."""
    return Stamp(_BACK, size=width), *(_plaque(known, 13, 14, 10) if known else ())


@cache
def adventurer(who: Adventurer, hp: int, width: float) -> Parts:
    scale = width / 100
    return (
        Stamp(_face(*adventurer_art.PORTRAITS[who]), size=width),
        Label(ADVENTURERS[who].name, width / 2, 123 * scale, 16 * scale, INK, width=width * 0.88),
        Stamp(_HEART, -3 * scale, -3 * scale, 38 * scale),
        Label(hp, 16 * scale, 14 * scale, 19 * scale, WHITE),
    )


@cache
def tile(which: Tile, *, is_lit: bool) -> Parts:
    return (
        box(GOLD if is_lit else BONE, 0, 0, TILE_WIDTH, TILE_HEIGHT),
        Stamp(ICONS[which], 20, 4, 42),
        Label(short_name(which), TILE_WIDTH / 2, 54, 12, INK, width=TILE_WIDTH - 8),
        Label(_gist(which), TILE_WIDTH / 2, 67, 11.5, "#8a1c2b", width=TILE_WIDTH - 8),
    )


@cache
def lost_tile(which: Tile, known: Monster | None) -> Parts:
    """`known` is the viewer's own card that went with it."""
    return (
        box("#00000030", 0, 0, TILE_WIDTH, TILE_HEIGHT, "#ffffff40"),
        Stamp(ICONS[which], 23, 9, 36),
        Stamp(_CROSS, 18, 4, 46),
        Label(short_name(which), TILE_WIDTH / 2, 62, 12, "#d8e6dc", width=TILE_WIDTH - 8),
        *(_plaque(known, 13, 13, 10) if known else ()),
    )


@cache
def _face(portrait: Art, colour: str) -> Art:
    frame = box(BONE, 0, 0, 100, 140, ink=3), box(colour, 5, 5, 90, 103, ink=0)
    return Art([*frame, Stamp(portrait, 5, 18, 90), box("none", 5, 5, 90, 103)])


def _plaque(monster: Monster, x: float, y: float, radius: float) -> Parts:
    return oval(WHITE, x, y, radius, radius, 2), Label(monster.value, x, y, radius * 1.5, INK)


def _gist(which: Tile) -> str:
    """The hit points that it adds, or the strengths that it beats."""
    if which in HP_BONUS:
        return f"+{HP_BONUS[which]} ♥"
    return " ".join(str(monster.value) for monster in sorted(BEATS.get(which, ())))
