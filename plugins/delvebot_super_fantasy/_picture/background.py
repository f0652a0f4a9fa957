"""The empty dungeon behind everything else."""

from zlib import crc32

from delvebot_super_fantasy._content.mission import Sign
from delvebot_super_fantasy._grid import ROW, Square, Squares, each, marked, name, xy
from delvebot_super_fantasy._picture import scenery
from delvebot_super_fantasy._picture.pen import INK
from delvebot_super_fantasy._picture.surface import Surface
from delvebot_super_fantasy._rules.terrain import Terrain, terrain

_FLOORS = "#a78c65", "#9c9077", "#a9896f", "#969371", "#a5905f", "#9e8b7b"
_THRESHOLD = "#8a7f73"
_WALL, _WALL_EDGE, _WALL_FLECK = "#3b3349", "#776c8c", "#4a415b"
_BRICKS, _MORTAR = ("#62516a", "#705c74"), "#2e2438"
_COURSES = (0.6, 0.02, 0.48), (0.6, 0.52, 0.98), (0.8, 0, 0.23), (0.8, 0.27, 0.73), (0.8, 0.77, 1)


def paint_background(canvas: Surface, rows: tuple[str, ...], breaches: Squares) -> None:
    land = terrain(rows, 0, breaches)
    _walls(canvas, land)
    _floors(canvas, land)
    for at in each(land.walls & land.floor >> ROW):
        _bricks(canvas, at)
    for room in land.rooms:
        for at in list(each(land.walls & room >> ROW))[1::4]:
            canvas.put(scenery.torch, at)
    for at in each(breaches):
        canvas.put(scenery.rubble, at)
    for at in each(marked(rows, Sign.BONES)):
        canvas.put(scenery.bones, at, _variant(at, 2))
    tables = set(each(land.furniture))
    for at in sorted(tables):
        joins = (at + by in tables for by in (-1, -ROW, 1, ROW))
        canvas.put(scenery.furniture, at, sum(xy(at)) % 3, *joins)
    for at in each(land.columns):
        canvas.put(scenery.column, at)


def _walls(canvas: Surface, land: Terrain) -> None:
    """One slab under the floor and the inner walls, which juts halfway into the outer walls."""
    floor = land.floor
    solid = land.walls & _inside(land.walls | floor)
    for colour, rim in (_WALL_EDGE, 0), (_WALL, 0.06):
        for at in each(floor | solid):
            canvas.fill(colour, at, rim - 0.5, rim - 0.7, 1.5 - rim, 1.5 - rim)
    for at in each(solid):
        for left, top in (0.2, 0.2), (0.5, 0.32), (0.3, 0.7):
            shift = _variant(at, 3) / 20
            canvas.fill(_WALL_FLECK, at, left + shift, top, left + shift + 0.2, top + 0.1)
    for colour, by in (_WALL_EDGE, 0.12), (INK, 0.05):
        for at in each(floor):
            rise = 0.42 * (land.walls << ROW >> at & 1)
            canvas.fill(colour, at, -by, -by - rise, 1 + by, 1 + by)


def _inside(squares: Squares) -> Squares:
    wide = squares & squares << 1 & squares >> 1
    return wide & wide << ROW & wide >> ROW


def _floors(canvas: Surface, land: Terrain) -> None:
    colours = [(room, _FLOORS[number % len(_FLOORS)]) for number, room in enumerate(land.rooms)]
    for squares, colour in (*colours, (land.gaps, _THRESHOLD)):
        for at in each(squares):
            canvas.tile(colour, scenery.flagstone, at, _variant(at, 15))
    for at in each(land.floor & land.walls << ROW):
        canvas.fill(INK + "40", at, bottom=0.16)
    for at in each(land.floor & land.walls << 1):
        canvas.fill(INK + "30", at, right=0.1)


def _bricks(canvas: Surface, at: Square) -> None:
    """The face of a wall, seen from the square below it."""
    canvas.fill(_MORTAR, at, top=0.58)
    for number, (top, left, right) in enumerate(_COURSES):
        whole = left > 0 and right < 1  # The halves of a brick must match.
        canvas.fill(_BRICKS[whole and _variant(at + number, 2)], at, left, top, right, top + 0.16)


def _variant(at: Square, variants: int) -> int:
    return crc32(name(at).encode()) % variants
