"""Lava and water, and the bridges over them."""

from collections.abc import Iterator

from delvebot_super_fantasy._grid import ROW, Squares, each
from delvebot_super_fantasy._picture.pen import DARK_WOOD, Pen, Point, path_of
from delvebot_super_fantasy._picture.style import Pool, variant_at
from delvebot_super_fantasy._picture.surface import Surface
from delvebot_super_fantasy._rules.terrain import Terrain

_AROUND = -1, -ROW - 1, -ROW, -ROW + 1, 1, ROW + 1, ROW, ROW - 1
"""Clockwise from the west."""
_INSETS = 6, 12, 21
"""Of a pool's layers."""


def paint_pools(canvas: Surface, land: Terrain, pool: Pool) -> None:
    pools = land.furniture
    dry = land.inside & ~pools
    northward = _between(dry, pools, 1)
    eastward = _between(dry, pools, ROW) & ~northward
    flows_into = set(each(pools | land.walls | northward | eastward))
    for at in each(pools):
        canvas.fill(pool.bank, at)
    for at in each(pools):
        canvas.put(_liquid, at, pool, *(at + by in flows_into for by in _AROUND))
    for at in each(pools):
        canvas.put(pool.ripples, at, variant_at(at, 4))
    for bridge, side, turns in (northward, 1, 0), (eastward, ROW, 1):
        for at in each(bridge):
            rails = (bool(pools >> at + by & 1) for by in (-side, side))
            canvas.put(_planks, at, *rails, turns=turns)


def _between(dry: Squares, pools: Squares, step: int) -> Squares:
    """The ways, one or two squares wide, that have a pool a `step` to either side."""
    starts = dry & pools << step
    ends = dry & pools >> step
    pairs = starts & ends >> step
    return starts & ends | pairs | pairs << step


def _liquid(pen: Pen, pool: Pool, *joins: bool) -> None:
    """`joins` tell which of the squares `_AROUND` it flows into."""
    for colour, inset in zip(pool.layers, _INSETS, strict=True):
        pen.shape(colour, path_of(_outline(joins, inset)), 0)


def _outline(joins: tuple[bool, ...], inset: int) -> Iterator[Point]:
    for turns in range(4):
        west, corner, north = (joins[(2 * turns + n) % len(joins)] for n in range(3))
        for x, y in _north_west(west, corner, north, inset):
            for _turn in range(turns):
                x, y = 100 - y, x
            yield x, y


def _north_west(west: bool, corner: bool, north: bool, inset: int) -> list[Point]:
    """A quarter of an outline, clockwise."""
    over = -1 - inset / 10  # Each layer laps further into the neighbour, which hides the seam.
    if west and north and corner:
        return [(over, over)]
    if west and north:
        return [(over, inset), (inset * 0.7, inset * 0.7), (inset, over)]
    if west:
        return [(over, inset), (14, inset), (36, inset * 1.3)]
    if north:
        return [(inset * 1.3, 36), (inset, 14), (inset, over)]
    radius = 38 - inset
    arc = (1, 0), (0.92, 0.38), (0.71, 0.71), (0.38, 0.92), (0, 1)
    return [(38 - radius * across, 38 - radius * down) for across, down in arc]


def _planks(pen: Pen, west_rail: bool, east_rail: bool) -> None:
    """Of a bridge that runs north."""
    pen.shape("#6b4a30", "0,0 100,0 100,100 0,100", 0)
    for number, colour in enumerate(("#d2b080", "#c4a070", "#d8b98c", "#c9a676")):
        top = 25 * number + 2
        pen.shape(colour, f"1,{top} 99,{top} 99,{top + 21} 1,{top + 21}", 0)
    for x, has_rail in (0, west_rail), (100, east_rail):
        if has_rail:
            pen.box(DARK_WOOD, x - 5, -2, x + 5, 102)
            pen.oval("#dba364", x, 50, 8, 8)
