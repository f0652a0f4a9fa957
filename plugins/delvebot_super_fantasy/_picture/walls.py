"""Built walls and the walls of caves."""

from delvebot_super_fantasy._grid import ROW, Square, Squares, each, grown
from delvebot_super_fantasy._picture.pen import INK, Pen, path_of
from delvebot_super_fantasy._picture.style import Masonry, Rock, variant_at
from delvebot_super_fantasy._picture.surface import Surface
from delvebot_super_fantasy._rules.terrain import Terrain

_COURSES = (0.6, 0.02, 0.48), (0.6, 0.52, 0.98), (0.8, 0, 0.23), (0.8, 0.27, 0.73), (0.8, 0.77, 1)
_CORNERS = (-1, -1), (1, -1), (-1, 1), (1, 1)
# Outlines about their middles. Each begins with the four corners that catch the light.
_STONES = (
    ((-30, -4), (-16, -29), (19, -26), (31, 0), (18, 28), (-20, 26)),
    ((-29, 8), (-25, -20), (4, -31), (30, -12), (26, 21), (-6, 30)),
    ((-31, -8), (-6, -30), (24, -22), (30, 10), (8, 30), (-25, 22)),
)


def paint_slab(canvas: Surface, land: Terrain, walls: Masonry) -> None:
    """It lies under the floor and the inner walls, and juts halfway into the outer walls."""
    solid = land.walls & _inside(land.walls | land.floor)
    for colour, rim in (walls.edge, 0), (walls.top, 0.06):
        for at in each(land.floor | solid):
            canvas.fill(colour, at, rim - 0.5, rim - 0.7, 1.5 - rim, 1.5 - rim)
    for at in each(solid):
        for left, top in (0.2, 0.2), (0.5, 0.32), (0.3, 0.7):
            shift = variant_at(at, 3) / 20
            canvas.fill(walls.fleck, at, left + shift, top, left + shift + 0.2, top + 0.1)
    for colour, by in (walls.edge, 0.12), (INK, 0.05):
        for at in each(land.floor):
            rise = 0.42 * (land.walls << ROW >> at & 1)
            canvas.fill(colour, at, -by, -by - rise, 1 + by, 1 + by)


def paint_faces(canvas: Surface, land: Terrain, walls: Masonry | Rock) -> None:
    """What is seen of the walls from the floor."""
    if isinstance(walls, Rock):
        for at in each(land.walls & grown(land.floor)):
            sizes = (_stone_size(land.floor, at, *corner) for corner in _CORNERS)
            canvas.put(_stones, at, walls, variant_at(at, 2), *sizes)
    else:
        for at in each(land.walls & land.floor >> ROW):
            _bricks(canvas, at, walls)


def _inside(squares: Squares) -> Squares:
    wide = squares & squares << 1 & squares >> 1
    return wide & wide << ROW & wide >> ROW


def _bricks(canvas: Surface, at: Square, walls: Masonry) -> None:
    canvas.fill(walls.mortar, at, top=0.58)
    for number, (top, left, right) in enumerate(_COURSES):
        whole = left > 0 and right < 1  # The halves of a brick must match.
        colour = walls.bricks[whole and variant_at(at + number, 2)]
        canvas.fill(colour, at, left, top, right, top + 0.16)


def _stone_size(floor: Squares, at: Square, across: int, down: int) -> float:
    """For one quarter of a wall's square. A large stone rounds off the corner of a room."""

    def is_floor(by: int) -> bool:
        return at + by >= 0 and bool(floor >> at + by & 1)

    if is_floor(across) or is_floor(down * ROW):
        return 1
    return 1.4 if is_floor(across + down * ROW) else 0


def _stones(pen: Pen, rock: Rock, variant: int, *sizes: float) -> None:
    for number, ((across, down), size) in enumerate(zip(_CORNERS, sizes, strict=True)):
        if not size:
            continue
        out = 25 if size == 1 else 41
        x = 50 + across * out
        y = 50 + down * out
        stone = _STONES[(number + variant) % len(_STONES)]
        layers = (rock.crevice, stone, 1.08), (rock.stone, stone, 0.93), (rock.lit, stone[:4], 0.8)
        for colour, corners, share in layers:
            scale = size * share
            pen.shape(colour, path_of((x + a * scale, y + b * scale) for a, b in corners), 0)
