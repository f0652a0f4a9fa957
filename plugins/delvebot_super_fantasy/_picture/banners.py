"""Above the map, the mission and its clock. Below it, the heroes while they are being chosen."""

from collections.abc import Callable

from PIL import Image

from delvebot import Text
from delvebot_super_fantasy._picture import heroes, tokens
from delvebot_super_fantasy._picture.canvas import WIDTH, header_height
from delvebot_super_fantasy._picture.lettering import fitted
from delvebot_super_fantasy._picture.pen import GOLD, WHITE
from delvebot_super_fantasy._picture.scene import RESULTS, Scene
from delvebot_super_fantasy._picture.sprites import sprite
from delvebot_super_fantasy._words import ngettext, worded

_CLOTH, _HEM = "#58182c", "#c9952e"
_MARGIN = 22
_LINE_UP = 200


def with_banners(canvas: Image.Image, scene: Scene, say: Callable[[Text], str]) -> Image.Image:
    _header(canvas, scene, say)
    return _with_candidates(canvas, scene, say) if scene.candidates else canvas


def _header(canvas: Image.Image, scene: Scene, say: Callable[[Text], str]) -> None:
    def scaled(pixels: int) -> int:
        return pixels * canvas.width // WIDTH

    height = header_height(canvas.width)
    canvas.paste(_CLOTH, (0, 0, canvas.width, height))
    canvas.paste(_HEM, (0, height - scaled(5), canvas.width, height))
    middle = height // 2 - scaled(3)
    margin = scaled(_MARGIN)
    rounds = ngettext("{n} round left", "{n} rounds left", scene.rounds_left)
    words = say(RESULTS[scene.result] if scene.result else rounds)
    clock = fitted(words, scaled(38), WHITE, scaled(340))
    edge = canvas.width - margin - clock.image.width
    clock.stamp(canvas, edge - clock.left, middle)
    if not scene.result:
        edge -= scaled(48)
        sprite(tokens.hourglass, scaled(42)).stamp(canvas, edge, middle - scaled(21))
    title = fitted(say(worded(scene.title)), scaled(44), GOLD, edge - 2 * margin)
    title.stamp(canvas, margin - title.left, middle)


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
