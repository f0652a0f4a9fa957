"""A scene's parts as pieces. Each is kept, since most stay the same from move to move."""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import lru_cache

from delvebot import Art, Label, Name, Piece, Stage, Stamp
from delvebot_super_fantasy._grid import ROW, Square, Squares, each, name, square, together, xy
from delvebot_super_fantasy._picture import props, tokens
from delvebot_super_fantasy._picture.background import paint_background
from delvebot_super_fantasy._picture.figures import paint_badges, paint_figures
from delvebot_super_fantasy._picture.frame import Frame, frame_around
from delvebot_super_fantasy._picture.furnishing import paint_prop, paint_sleep
from delvebot_super_fantasy._picture.pen import INK, WHITE
from delvebot_super_fantasy._picture.scene import HeroFigure, MonsterFigure, Prop, Scene, unpacked
from delvebot_super_fantasy._rules.terrain import terrain
from delvebot_super_fantasy._stage.vectors import SIDE, VectorSurface

_GROUND = "#14101c"
_COORDINATE = "#cfc6e0"


class Layer(IntEnum):
    """From the floor upward."""

    FLOOR = 0
    SHADE = auto()
    THINGS = auto()
    SQUARES = auto()
    MONSTERS = auto()
    HEROES = auto()
    MARKS = auto()
    DICE = auto()


def stage_of(scene: Scene, *more: Piece) -> Stage:
    whole = Frame(0, 0, len(scene.map[0]), len(scene.map))
    frame = scene.frame or whole
    rim = SIDE if scene.frame else 0
    focus = (
        frame.left * SIDE - rim / 2,
        frame.top * SIDE - rim / 2,
        frame.across * SIDE + rim,
        frame.down * SIDE + rim,
    )
    return Stage(whole.across * SIDE, whole.down * SIDE, _GROUND, [*_pieces(scene), *more], focus)


def piece_on(
    body: Squares, piece_id: str, layer: Layer, surface: VectorSurface | None = None
) -> Piece:
    """`surface` is measured from the first of the squares."""
    box = frame_around(body)
    parts = surface.parts if surface else ()
    x, y = box.left * SIDE, box.top * SIDE
    return Piece(piece_id, x, y, box.across * SIDE, box.down * SIDE, parts, layer)


def hero_id(seat: int) -> str:
    return f"hero {seat}"


def monster_id(letter: str) -> str:
    return f"monster {letter}"


def _pieces(scene: Scene) -> Iterator[Piece]:
    yield _background(scene.map, together(scene.breaches), scene.entrance)
    yield _shade(unpacked(scene.asleep), tuple(map(unpacked, scene.stirred)))
    yield _zones(unpacked(scene.zones))
    yield from (_prop(prop, scene.exit_barred) for prop in scene.props)
    yield from map(_monster, scene.monsters)
    yield from map(_hero, scene.heroes)


@lru_cache(maxsize=64)
def _background(rows: tuple[str, ...], breaches: Squares, entrance: Square) -> Piece:
    surface = VectorSurface()
    paint_background(surface, rows, breaches)
    surface.put(props.entrance, entrance)
    floor = frame_around(terrain(rows, 0, breaches).floor)
    for x in floor.columns:
        surface.write(name(x)[0], surface.point(x, 0.5, 0.12), 34, _COORDINATE)
    for y in floor.rows:
        surface.write(str(y + 1), surface.point(square(0, y), 0.24, 0.5), 34, _COORDINATE)
    return Piece("map", 0, 0, 0, 0, (Stamp(Art(surface.parts)),), Layer.FLOOR)


@lru_cache(maxsize=256)
def _shade(asleep: Squares, stirred: tuple[Squares, ...]) -> Piece:
    surface = VectorSurface()
    paint_sleep(surface, asleep, sum(stirred))
    for room in stirred:
        tops = list(each(room & ~(room << ROW)))
        surface.pin(tokens.alarm, surface.point(tops[len(tops) // 2], 0.5, -0.3), SIDE * 0.8)
    return Piece("shade", 0, 0, 0, 0, surface.parts, Layer.SHADE)


@lru_cache(maxsize=256)
def _zones(zones: Squares) -> Piece:
    surface = VectorSurface()
    for at in each(zones):
        surface.put(tokens.hatching, at)
    return Piece("zones", 0, 0, 0, 0, surface.parts, Layer.SHADE)


@lru_cache(maxsize=1024)
def _prop(prop: Prop, exit_barred: bool) -> Piece:
    body = together(prop.squares)
    box = frame_around(body)
    surface = VectorSurface(square(box.left, box.top))
    paint_prop(surface, prop, exit_barred)
    if not prop.done:  # Buttons call a thing by its square.
        first = prop.squares[0]
        surface.write(name(first), surface.point(first, 0.24, 0.14), 28, WHITE, outline=1)
    return piece_on(body, f"thing {name(prop.squares[0])}", Layer.THINGS, surface)


@lru_cache(maxsize=1024)
def _monster(monster: MonsterFigure) -> Piece:
    surface = VectorSurface(monster.at)
    paint_figures(surface, [], [monster])
    paint_badges(surface, [], [monster])
    return piece_on(monster.body, monster_id(monster.letter), Layer.MONSTERS, surface)


@lru_cache(maxsize=1024)
def _hero(hero: HeroFigure) -> Piece:
    surface = VectorSurface(hero.at)
    paint_figures(surface, [hero], [])
    paint_badges(surface, [hero], [])
    x, y = xy(hero.at)
    player = Label(Name(hero.seat), SIDE / 2, SIDE * 1.14, 24, WHITE, INK, width=SIDE * 1.3)
    parts = (*surface.parts, player)
    return Piece(hero_id(hero.seat), x * SIDE, y * SIDE, SIDE, SIDE, parts, Layer.HEROES)
