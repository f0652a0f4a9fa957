"""Above the map, the mission and its clock. Below it, the heroes while they are being chosen."""

from collections.abc import Callable

from PIL import Image

from delvebot import Text
from delvebot_super_fantasy._picture import heroes, tokens
from delvebot_super_fantasy._picture.canvas import HEADER, WIDTH
from delvebot_super_fantasy._picture.lettering import fitted
from delvebot_super_fantasy._picture.pen import GOLD, WHITE, sprite
from delvebot_super_fantasy._picture.scene import Scene
from delvebot_super_fantasy._rules.state import Result
from delvebot_super_fantasy._words import _, ngettext, worded

_CLOTH, _HEM = "#58182c", "#c9952e"
_MARGIN = 22
_LINE_UP = 200
_RESULTS = {
    Result.WON: _("Victory!"),
    Result.OUT_OF_TIME: _("Out of time!"),
    Result.WIPED_OUT: _("Wiped out!"),
}


def with_banners(canvas: Image.Image, scene: Scene, say: Callable[[Text], str]) -> Image.Image:
    _header(canvas, scene, say)
    return _with_candidates(canvas, scene, say) if scene.candidates else canvas


def _header(canvas: Image.Image, scene: Scene, say: Callable[[Text], str]) -> None:
    canvas.paste(_CLOTH, (0, 0, WIDTH, HEADER))
    canvas.paste(_HEM, (0, HEADER - 5, WIDTH, HEADER))
    middle = HEADER // 2 - 3
    rounds = ngettext("{n} round left", "{n} rounds left", scene.rounds_left)
    clock = fitted(say(_RESULTS[scene.result] if scene.result else rounds), 38, WHITE, 340)
    edge = WIDTH - _MARGIN - clock.image.width
    clock.stamp(canvas, edge - clock.left, middle)
    if not scene.result:
        edge -= 48
        sprite(tokens.hourglass, 42).stamp(canvas, edge, middle - 21)
    title = fitted(say(worded(scene.title)), 44, GOLD, edge - 2 * _MARGIN)
    title.stamp(canvas, _MARGIN - title.left, middle)


def _with_candidates(canvas: Image.Image, scene: Scene, say: Callable[[Text], str]) -> Image.Image:
    top = canvas.height
    room = WIDTH // len(scene.candidates)
    size = min(116, room - 20)
    taller = Image.new("RGB", (WIDTH, top + _LINE_UP), _CLOTH)
    taller.paste(canvas)
    taller.paste(_HEM, (0, top, WIDTH, top + 5))
    for place, candidate in enumerate(scene.candidates):
        x = (place + 0.5) * room
        sprite(heroes.portrait, size, candidate.kind).stamp(taller, x - size / 2, top + 26)
        fitted(say(worded(candidate.name)), 32, WHITE, room - 8).stamp(taller, x, top + 168)
        if candidate.chosen:
            sprite(tokens.tick, 44).stamp(taller, x + size / 2 - 34, top + 100)
    return taller
