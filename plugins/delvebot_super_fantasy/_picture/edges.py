"""Around the map: its coordinates, and signs that point to what is outside the frame."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from delvebot_super_fantasy._content.mission import Facing
from delvebot_super_fantasy._grid import Square, distance, name, square, together, xy
from delvebot_super_fantasy._picture import heroes, monsters, tokens
from delvebot_super_fantasy._picture.canvas import NIGHT, Canvas
from delvebot_super_fantasy._picture.frame import Frame
from delvebot_super_fantasy._picture.lettering import label
from delvebot_super_fantasy._picture.pen import GOLD, RED, WHITE, Art
from delvebot_super_fantasy._picture.scene import MonsterFigure, Scene
from delvebot_super_fantasy._picture.sprites import sprite
from delvebot_super_fantasy._picture.surface import Pixel

_GLIMPSE = 0.42  # Of the squares just outside the frame: enough to tell a wall from a floor.
_SIGN = 52
_SIGN_INSET = 14  # From the coordinates, to leave room for its pointer.
_SIDES = list(Facing)
_FRIEND = "#3fa9f5"


class Place(NamedTuple):
    """Where a coordinate stands: a side of the picture, and a column or row along that side."""

    side: Facing
    line: int

    @property
    def opposite(self) -> "Place":
        return Place(_SIDES[_SIDES.index(self.side) - 2], self.line)


class Signpost(NamedTuple):
    """A sign for something outside the frame. `number` counts the monsters that share it."""

    at: Square
    colour: str
    art: Art
    details: tuple[Hashable, ...] = ()
    number: int = 1


def veil_outside(canvas: Canvas) -> None:
    """The dungeon is dimmed beyond the frame, so that its edge is not taken for a wall."""
    canvas.surround(NIGHT + "a0", 0)
    canvas.surround(NIGHT, _GLIMPSE)


def paint_edges(canvas: Canvas, scene: Scene) -> None:
    posted = signposts(scene, scene.frame) if scene.frame else {}
    for side in Facing:
        lines = _lines(canvas.frame, side)
        for line in lines:
            place = Place(side, line)
            outer_wall = not scene.frame and line in (lines[0], lines[-1])
            if place not in posted:
                _coordinate(canvas, place, faint=outer_wall)
    for place, post in posted.items():
        _signpost(canvas, place, post)


def signposts(scene: Scene, frame: Frame) -> dict[Place, Signpost]:
    """Each takes a coordinate's place. Where it can, it spares the same one on the far side."""
    posted: dict[Place, Signpost] = {}
    for post in _outside(scene, frame):
        best = _place_toward(frame, post.at)
        places = (Place(best.side, line) for line in _lines(frame, best.side))
        if free := [place for place in places if place not in posted]:
            nearest = min(free, key=lambda one: (one.opposite in posted, abs(one.line - best.line)))
            posted[nearest] = post
    return posted


def _outside(scene: Scene, frame: Frame) -> Iterator[Signpost]:
    shown = frame.squares
    if scene.goal and not together(scene.goal) & shown:
        yield Signpost(scene.goal[0], GOLD, tokens.flag)
    middle = square(*map(int, frame.middle))
    packs: dict[Facing, list[MonsterFigure]] = {}
    for monster in sorted(scene.monsters, key=lambda monster: distance(monster.at, middle)):
        if not monster.asleep and not monster.body & shown:
            packs.setdefault(_place_toward(frame, monster.at).side, []).append(monster)
    for pack in packs.values():
        yield Signpost(pack[0].at, RED, monsters.portrait, (pack[0].kind, False), len(pack))
    for hero in scene.heroes:
        if not shown >> hero.at & 1:
            yield Signpost(hero.at, _FRIEND, heroes.portrait, (hero.kind,))


def _place_toward(frame: Frame, at: Square) -> Place:
    """On the side that the square lies furthest beyond, and in line with the square."""
    x, y = xy(at)
    beyond = {
        Place(Facing.NORTH, x): frame.top - y,
        Place(Facing.EAST, y): x - frame.columns[-1],
        Place(Facing.SOUTH, x): y - frame.rows[-1],
        Place(Facing.WEST, y): frame.left - x,
    }
    return max(beyond, key=beyond.__getitem__)


def _lines(frame: Frame, side: Facing) -> range:
    return frame.columns if side in (Facing.NORTH, Facing.SOUTH) else frame.rows


def _centre(canvas: Canvas, place: Place, inset: int = 0) -> Pixel:
    left, top, right, bottom = canvas.rim
    x, y = canvas.point(square(place.line, place.line), 0.5, 0.5)
    centres = {
        Facing.NORTH: (x, top + inset),
        Facing.EAST: (right - inset, y),
        Facing.SOUTH: (x, bottom - inset),
        Facing.WEST: (left + inset, y),
    }
    return centres[place.side]


def _coordinate(canvas: Canvas, place: Place, *, faint: bool) -> None:
    is_column = place.side in (Facing.NORTH, Facing.SOUTH)
    words = name(place.line)[0] if is_column else str(place.line + 1)
    lettered = label(words, 25, "#7d738f") if faint else label(words, 33, "#f3e6c8")
    lettered.stamp(canvas.image, *_centre(canvas, place))


def _signpost(canvas: Canvas, place: Place, post: Signpost) -> None:
    x, y = _centre(canvas, place, _SIGN_INSET)
    size = min(_SIGN, canvas.side)
    pointer = sprite(tokens.pointer, size, post.colour, quarter_turns=_SIDES.index(place.side))
    pointer.stamp(canvas.image, x - size // 2, y - size // 2)
    canvas.pin(post.art, (x, y), size * 0.88, *post.details)
    if post.number > 1:
        label(f"×{post.number}", 26, WHITE, 3).stamp(canvas.image, x + 8, y + size * 0.42)
