"""What lies on the map's floor: its things, and the shade of its sleeping rooms."""

from delvebot_super_fantasy._content.mission import Sort
from delvebot_super_fantasy._grid import Squares, each, xy
from delvebot_super_fantasy._picture import prizes, props
from delvebot_super_fantasy._picture.scene import Prop
from delvebot_super_fantasy._picture.surface import Surface

_DAWN = "#a8480848"


def paint_sleep(canvas: Surface, asleep: Squares, stirred: Squares, shade: str) -> None:
    for squares, colour in (asleep & ~stirred, shade), (stirred, _DAWN):
        starts = each(squares & ~(squares << 1))
        ends = each(squares & ~(squares >> 1))
        for start, end in zip(starts, ends, strict=True):
            canvas.fill(colour, start, right=end - start + 1)


def paint_prop(canvas: Surface, prop: Prop, exit_barred: bool) -> None:
    if prop.sort is Sort.DOOR:
        _door(canvas, prop)
    elif prop.sort is Sort.PORTAL:
        canvas.put(props.portal, prop.squares[0], prop.done, span=2)
    elif prop.sort is Sort.EXIT:
        for at in prop.squares:
            canvas.put(props.way_out, at, exit_barred)
    elif prop.sort is Sort.TRAP:
        for at in prop.squares:
            canvas.put(props.trap, at, prop.trap)
    elif prop.sort is Sort.OBJECT:
        canvas.put(prizes.prize, prop.squares[0], prop.name, prop.done)
    else:
        at = prop.squares[0]
        canvas.put(props.SMALL[prop.sort], at, prop.done)
        if prop.trap:
            canvas.pin(props.warning, canvas.point(at, 0.72, 0.28), canvas.side * 0.52, prop.trap)


def _door(canvas: Surface, door: Prop) -> None:
    start = door.squares[0]
    end = door.squares[-1]
    across, down = xy(end - start)
    canvas.put(props.door, start, door.done, turns=bool(down))
    canvas.put(props.door, end, door.done, turns=bool(down) + 2)
    middle = canvas.point(start, (across + 1) / 2, (down + 1) / 2)
    if door.trap:
        canvas.pin(props.warning, middle, canvas.side * 0.75, door.trap)
    elif not door.done:
        canvas.pin(props.lock, middle, canvas.side)
