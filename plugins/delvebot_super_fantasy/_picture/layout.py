"""How large a map's squares are, and where they lie in its picture."""

from delvebot_super_fantasy._picture.canvas import FRAME_WIDTH, HEADER, WIDTH, Layout, header_height
from delvebot_super_fantasy._picture.frame import Frame

_GUTTER = 46  # For coordinates. It takes in the outer half of the outer walls, which is left bare.
_FRAME_GUTTER = 66  # For coordinates and signs.
_TALLEST = 1150  # A phone shrinks a taller picture.
_LARGEST_SQUARE = 128


def layout_of(rows: tuple[str, ...], frame: Frame | None) -> Layout:
    return _framed_layout(frame) if frame else _whole_layout(_all_of(rows))


def bare_layout(rows: tuple[str, ...], side: int) -> Layout:
    """The whole map, with nothing around it."""
    whole = _all_of(rows)
    size = whole.across * side, whole.down * side
    return Layout(whole, size, side, (0, 0), (0, 0, *size))


def _all_of(rows: tuple[str, ...]) -> Frame:
    return Frame(0, 0, len(rows[0]), len(rows))


def _whole_layout(whole: Frame) -> Layout:
    room_across = (WIDTH - 2 * _GUTTER) // (whole.across - 1)
    room_down = (_TALLEST - 2 * _GUTTER) // (whole.down - 1)
    side = min(room_across, room_down, _LARGEST_SQUARE)
    left = (WIDTH - whole.across * side) // 2
    top = HEADER + _GUTTER - round(side * 0.3)
    height = top + whole.down * side - side // 2 + _GUTTER
    aside = _GUTTER // 2
    rim_left = left + side // 2 - aside
    rim = rim_left, HEADER + aside - 2, WIDTH - rim_left, height - aside - 2
    return Layout(whole, (WIDTH, height), side, (left, top), rim)


def _framed_layout(frame: Frame) -> Layout:
    side = (FRAME_WIDTH - 2 * _FRAME_GUTTER) // max(frame.across, frame.down)
    left = (FRAME_WIDTH - frame.across * side) // 2
    top = header_height(FRAME_WIDTH) + _FRAME_GUTTER
    bottom = top + frame.down * side
    origin = left - frame.left * side, top - frame.top * side
    aside = 44
    rim = left - aside, top - aside, FRAME_WIDTH - left + aside, bottom + aside
    return Layout(frame, (FRAME_WIDTH, bottom + _FRAME_GUTTER), side, origin, rim)
