"""The empty dungeon behind everything else."""

from delvebot_super_fantasy._content.mission import Look, Sign
from delvebot_super_fantasy._grid import ROW, Squares, each, marked, xy
from delvebot_super_fantasy._picture import scenery
from delvebot_super_fantasy._picture.looks import STYLES
from delvebot_super_fantasy._picture.pen import INK
from delvebot_super_fantasy._picture.pools import paint_pools
from delvebot_super_fantasy._picture.style import Masonry, Pool, Style, Tables, variant_at
from delvebot_super_fantasy._picture.surface import Surface
from delvebot_super_fantasy._picture.walls import paint_faces, paint_slab
from delvebot_super_fantasy._rules.terrain import Terrain, terrain


def paint_background(canvas: Surface, rows: tuple[str, ...], breaches: Squares, look: Look) -> None:
    land = terrain(rows, 0, breaches)
    style = STYLES[look]
    if isinstance(style.walls, Masonry):
        paint_slab(canvas, land, style.walls)
    _floors(canvas, land, style)
    if isinstance(style.furniture, Pool):
        paint_pools(canvas, land, style.furniture)
    _wall_shadows(canvas, land)
    paint_faces(canvas, land, style.walls)
    _lights(canvas, land, style)
    for at in each(breaches):
        canvas.put(scenery.rubble, at)
    for at in each(marked(rows, Sign.BONES)):
        canvas.put(style.litter, at, variant_at(at, 2))
    _obstacles(canvas, land, style, land.inside)


def paint_over_shade(canvas: Surface, rows: tuple[str, ...], look: Look, shaded: Squares) -> None:
    """The columns and furniture once more, since a sleeping room's shade would hide them."""
    style = STYLES[look]
    if not style.dims_obstacles:
        _obstacles(canvas, terrain(rows, 0, 0), style, shaded)


def _floors(canvas: Surface, land: Terrain, style: Style) -> None:
    for number, room in enumerate(land.rooms):
        for at in each(room):
            turn = sum(xy(at)) if style.chequered else number
            colour = style.floors[turn % len(style.floors)]
            canvas.tile(colour, style.tile, at, variant_at(at, 15))
    for at in each(land.gaps):
        canvas.tile(style.threshold, style.tile, at, variant_at(at, 15))


def _wall_shadows(canvas: Surface, land: Terrain) -> None:
    for at in each(land.floor & land.walls << ROW):
        canvas.fill(INK + "40", at, bottom=0.16)
    for at in each(land.floor & land.walls << 1):
        canvas.fill(INK + "30", at, right=0.1)


def _lights(canvas: Surface, land: Terrain, style: Style) -> None:
    for room in land.rooms:
        north_wall = list(each(land.walls & room >> ROW))
        for at in north_wall[1::4]:
            canvas.put(style.light, at)
        if style.hanging:
            for at in north_wall[3::4]:
                canvas.put(style.hanging, at)


def _obstacles(canvas: Surface, land: Terrain, style: Style, among: Squares) -> None:
    furniture = style.furniture
    squares = set(each(land.furniture))
    for at in each(land.furniture & among):
        if isinstance(furniture, Tables):
            joins = (at + by in squares for by in (-1, -ROW, 1, ROW))
            canvas.put(scenery.table, at, furniture, sum(xy(at)) % 3, *joins)
        elif not isinstance(furniture, Pool):
            canvas.put(furniture, at, sum(xy(at)) % 2)
    for at in each(land.columns & among):
        canvas.put(style.column, at)
