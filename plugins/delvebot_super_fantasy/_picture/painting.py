"""Paints a scene, from the floor upward."""

from collections.abc import Callable
from functools import lru_cache
from io import BytesIO

from msgspec.structs import replace
from PIL import Image

from delvebot import Text
from delvebot_super_fantasy._content.mission import Look, Sign
from delvebot_super_fantasy._grid import (
    ROW,
    Squares,
    each,
    marked,
    name,
    together,
)
from delvebot_super_fantasy._picture import props, tokens
from delvebot_super_fantasy._picture.background import paint_background, paint_over_shade
from delvebot_super_fantasy._picture.banners import with_banners
from delvebot_super_fantasy._picture.canvas import Canvas
from delvebot_super_fantasy._picture.edges import paint_edges, veil_outside
from delvebot_super_fantasy._picture.ending import paint_ending
from delvebot_super_fantasy._picture.figures import paint_badges, paint_figures
from delvebot_super_fantasy._picture.furnishing import paint_prop, paint_sleep
from delvebot_super_fantasy._picture.layout import bare_layout, layout_of
from delvebot_super_fantasy._picture.lettering import label
from delvebot_super_fantasy._picture.looks import STYLES
from delvebot_super_fantasy._picture.pen import INK
from delvebot_super_fantasy._picture.scene import Scene, unpacked

_COMPRESSION = 3  # Higher levels take much longer and save little.


def png(scene: Scene, say: Callable[[Text], str]) -> bytes:
    if scene.ending:
        image = paint_ending(scene.title, scene.ending, say)
    else:
        image = with_banners(_map(scene), scene, say)
    file = BytesIO()
    image.save(file, "PNG", compress_level=_COMPRESSION)
    return file.getvalue()


def _map(scene: Scene) -> Image.Image:
    canvas = Canvas(layout_of(scene.map, scene.frame))
    dungeon = _background(scene.map, together(scene.breaches), scene.look, canvas.side)
    canvas.image.paste(dungeon, canvas.point(0))
    choices = unpacked(scene.marked)
    zones = unpacked(scene.zones) & canvas.glimpsed
    plates = choices and choices & ~_occupied(scene)
    _shade(canvas, scene)
    for at in each(zones & ~plates):
        canvas.put(tokens.hatching, at)
    canvas.put(props.entrance, scene.entrance)
    for prop in scene.props:
        if together(prop.squares) & canvas.glimpsed:
            paint_prop(canvas, prop, scene.exit_barred)
    if scene.frame:
        veil_outside(canvas)
    _alarms(canvas, scene)
    for at in each(plates):
        canvas.put(tokens.plate, at)
        if zones >> at & 1:
            canvas.put(tokens.hatching, at)
    in_view = _in_view(scene, canvas.shown)
    paint_figures(canvas, in_view.heroes, in_view.monsters)
    for at in each(plates):
        words = label(name(at), round(canvas.side * (0.56 if len(name(at)) < 3 else 0.45)), INK)
        words.stamp(canvas.image, *canvas.point(at, 0.5, 0.5))
    for at in each(choices & ~plates):
        canvas.put(tokens.sights, at)
    paint_badges(canvas, in_view.heroes, in_view.monsters)
    for at in each(choices & ~plates):
        words = label(name(at), round(canvas.side * 0.22 + 11), "#b8ffe4", canvas.side // 16)
        words.stamp(canvas.image, *canvas.point(at, 0.42, 0.74))
    paint_edges(canvas, scene)
    return canvas.image


@lru_cache(maxsize=12)  # 3 to 8 MB each.
def _background(rows: tuple[str, ...], breaches: Squares, look: Look, side: int) -> Image.Image:
    """Of the whole map, as a frame moves with every step. Threads share it, so never draw on it."""
    canvas = Canvas(bare_layout(rows, side))
    paint_background(canvas, rows, breaches, look)
    return canvas.image


def _shade(canvas: Canvas, scene: Scene) -> None:
    style = STYLES[scene.look]
    shaded = unpacked(scene.asleep) & canvas.glimpsed & ~marked(scene.map, style.unshaded)
    stirred = sum(map(unpacked, scene.stirred))
    paint_sleep(canvas, shaded, stirred & shaded, style.shade)
    paint_over_shade(canvas, scene.map, scene.look, shaded)


def _in_view(scene: Scene, shown: Squares) -> Scene:
    heroes = [hero for hero in scene.heroes if shown >> hero.at & 1]
    monsters = [monster for monster in scene.monsters if monster.body & shown]
    return replace(scene, heroes=heroes, monsters=monsters)


def _occupied(scene: Scene) -> Squares:
    """Where a mark must not hide what is there."""
    solid = marked(scene.map, Sign.WALL + Sign.COLUMN + Sign.FURNITURE) & ~together(scene.breaches)
    things = together(at for prop in scene.props if not prop.done for at in prop.squares)
    monsters = sum(monster.body for monster in scene.monsters)
    return solid | things | monsters | together(hero.at for hero in scene.heroes)


def _alarms(canvas: Canvas, scene: Scene) -> None:
    """On the north wall of each room that is about to wake, or else above what is seen of it."""
    for room in map(unpacked, scene.stirred):
        seen = room & canvas.shown
        if walls := list(each(seen >> ROW & marked(scene.map, Sign.WALL) & canvas.shown)):
            canvas.pin(tokens.alarm, canvas.point(walls[len(walls) // 2], 0.5, 0.7), canvas.side)
        elif seen:
            tops = list(each(seen & ~(seen << ROW)))
            between_coordinates = canvas.point(tops[len(tops) // 2], 0, -0.2)
            canvas.pin(tokens.alarm, between_coordinates, canvas.side * 0.7)
