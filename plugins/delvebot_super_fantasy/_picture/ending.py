"""Paints a game's end: the result over a card for each hero."""

from collections.abc import Callable, Hashable
from math import ceil
from typing import NamedTuple

from msgspec.structs import astuple
from PIL import Image

from delvebot import Text
from delvebot_super_fantasy._content.mission import Sort
from delvebot_super_fantasy._picture import emblems, heroes, props
from delvebot_super_fantasy._picture.canvas import FRAME_WIDTH
from delvebot_super_fantasy._picture.lettering import fitted
from delvebot_super_fantasy._picture.pen import GOLD, WHITE, Art
from delvebot_super_fantasy._picture.scene import RESULTS, Ending, Veteran
from delvebot_super_fantasy._picture.sprites import sprite
from delvebot_super_fantasy._rules.state import Result
from delvebot_super_fantasy._words import _, worded

_MIDDLE = FRAME_WIDTH // 2
_LINE = FRAME_WIDTH - 48
_HEADING = 352
_GAP = 12
_CARD_SHARE = 0.78  # A card's width, for its height.

# In the order of the fields of `Deeds`.
_ICONS: tuple[tuple[Art, tuple[Hashable, ...]], ...] = (
    (emblems.sword, ()),
    (emblems.slain_snout, ()),
    (props.SMALL[Sort.CHEST], (False,)),
    (emblems.gravestone, ()),
)


class Mood(NamedTuple):
    """The colours and the weather of a victory or a defeat."""

    cloth: str
    rays: str
    card: str
    hem: str
    verdict: str
    weather: Art


_TRIUMPH = Mood("#7a1a32", "#9c2f35", "#3d1020", "#e0a934", GOLD, emblems.confetti)
_GLOOM = Mood("#1b2036", "#252c48", "#11131f", "#5f6f9c", "#ff6b6b", emblems.rain)
_EMBLEMS = {
    Result.WON: emblems.cup,
    Result.OUT_OF_TIME: emblems.spent_hourglass,
    Result.WIPED_OUT: emblems.skull,
}


def paint_ending(title: str, ending: Ending, say: Callable[[Text], str]) -> Image.Image:
    mood = _TRIUMPH if ending.result is Result.WON else _GLOOM
    party = ending.party
    in_a_row = len(party) if len(party) <= 3 else ceil(len(party) / 2)
    rows = [party[start : start + in_a_row] for start in range(0, len(party), in_a_row)]
    size = 420 if len(party) <= 2 else 300
    height = _HEADING + len(rows) * (size + _GAP) + _GAP
    image = Image.new("RGB", (FRAME_WIDTH, height), mood.cloth)
    _backdrop(image, mood)
    sprite(_EMBLEMS[ending.result], 140).stamp(image, _MIDDLE - 70, 18)
    fitted(say(RESULTS[ending.result]), 84, mood.verdict, _LINE).stamp(image, _MIDDLE, 204)
    fitted(say(worded(title)), 44, WHITE, _LINE).stamp(image, _MIDDLE, 274)
    fitted(say(_particulars(ending)), 30, "#e6d9c0", _LINE).stamp(image, _MIDDLE, 320)
    for row, veterans in enumerate(rows):
        for place, veteran in enumerate(veterans):
            x = _MIDDLE + (place - (len(veterans) - 1) / 2) * (size * _CARD_SHARE + _GAP)
            top = _HEADING + row * (size + _GAP)
            _card(image, veteran, mood, (x, top), size, say)
    return image


def _backdrop(image: Image.Image, mood: Mood) -> None:
    sprite(emblems.rays, 320, mood.rays).stamp(image, _MIDDLE - 160, -70)
    weather = sprite(mood.weather, 150)
    for left, top in (14, 10), (596, 22):
        weather.stamp(image, left, top)
    for top in range(_HEADING, image.height, 170):
        weather.stamp(image, 10, top)
        weather.stamp(image, 624, top + 20)


def _particulars(ending: Ending) -> Text:
    if ending.result is Result.WON:
        when = _("Done in round {round} of {rounds}.", round=ending.round, rounds=ending.rounds)
    elif ending.result is Result.WIPED_OUT:
        when = _("The whole party fell in round {round}.", round=ending.round)
    else:
        when = _("Time ran out in round {round}.", round=ending.round)
    return [worded(ending.difficulty), " · ", when]


def _card(
    image: Image.Image,
    veteran: Veteran,
    mood: Mood,
    top_middle: tuple[float, float],
    size: int,
    say: Callable[[Text], str],
) -> None:
    """`size` is its height, and everything on it is measured in hundredths of that."""
    x, top = top_middle
    unit = size / 100

    def put(art: Art, across: float, down: float, side: float, *details: Hashable) -> None:
        drawn = sprite(art, round(side * unit), *details)
        drawn.stamp(image, x + across * unit, top + down * unit)

    put(emblems.card, -50, 0, 100, mood.card, mood.hem)
    put(heroes.portrait, -24, 7, 48, veteran.kind)
    if mood is _GLOOM:
        put(emblems.plaster, 9, 39, 14)
    name = fitted(say(worded(veteran.name)), round(10 * unit), WHITE, round(72 * unit))
    name.stamp(image, x, top + 61 * unit)
    counts = astuple(veteran.deeds)
    for place, (icon, details) in enumerate(_ICONS):
        left = -34 + place % 2 * 38
        down = 69 + place // 2 * 14
        put(icon, left, down, 12, *details)
        count = fitted(str(counts[place]), round(12 * unit), WHITE, round(21 * unit))
        count.stamp(image, x + (left + 14) * unit - count.left, top + (down + 6) * unit)
