"""What a look is made of."""

from typing import NamedTuple
from zlib import crc32

from delvebot_super_fantasy._content.mission import Sign
from delvebot_super_fantasy._grid import Square, name
from delvebot_super_fantasy._picture.pen import Art


class Masonry(NamedTuple):
    """The colours of built walls. `bricks` and `mortar` are on a wall's face."""

    top: str
    edge: str
    fleck: str
    bricks: tuple[str, str]
    mortar: str


class Rock(NamedTuple):
    """The colours of a cave's walls, which are lined with stones."""

    stone: str
    lit: str
    crevice: str


class Tables(NamedTuple):
    """The colours of furniture that runs on into its neighbours."""

    top: str
    edge: str
    grain: str


class Pool(NamedTuple):
    """Furniture that is a liquid."""

    bank: str
    layers: tuple[str, str, str]
    """Its colours, from the rim to the middle."""
    ripples: Art
    """In 4 variants."""


class Style(NamedTuple):
    """One look's colours and art. Art that has variants takes the number of one."""

    floors: tuple[str, ...]
    threshold: str
    tile: Art
    """In 15 variants. It is translucent, to take the floor's colour."""
    walls: Masonry | Rock
    light: Art
    hanging: Art | None
    """On a wall's face, between the lights."""
    column: Art
    furniture: Tables | Pool | Art
    """Art stands alone on each square, in 2 variants."""
    litter: Art
    """In 2 variants."""
    shade: str
    """Over a sleeping room. Each look has its own, so that its colours show through."""
    chequered: bool = True
    """The `floors` take turns by square, so that steps can be counted. Otherwise by room."""
    dims_obstacles: bool = False
    """The shade lies over the columns and furniture too."""

    @property
    def has_pools(self) -> bool:
        return isinstance(self.furniture, Pool)

    @property
    def unshaded(self) -> str:
        """The signs of the squares that shine even in a sleeping room."""
        return Sign.FURNITURE if self.has_pools else ""


def variant_at(at: Square, variants: int) -> int:
    """It keeps neighbours from matching."""
    return crc32(name(at).encode()) % variants
