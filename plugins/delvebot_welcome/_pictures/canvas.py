"""An image that is measured as a phone shows it, 360 units wide."""

from functools import lru_cache
from typing import Literal

from PIL import Image, ImageDraw

from delvebot import Art
from delvebot_welcome._pictures.lettering import fitted
from delvebot_welcome._pictures.raster import raster

WIDTH = 360
_PIXELS_A_UNIT = 2.5

# The browser's table has the same colours.
STONE = "#33271f"
PALE = "#f0e2cb"
GREEN = "#1c7347"
CRIMSON = "#c4212f"
DARK = "#1f1713"
FADED = "#b9a68c"

_FINE = 4  # Pillow smooths no edges, so corners are drawn this much larger and then reduced.


class Canvas:
    """One panel. A box is placed by its top left corner, and all else by its centre."""

    def __init__(self, height: float) -> None:
        self.height = height
        self.image = Image.new("RGB", (_pixels(WIDTH), _pixels(height)), STONE)

    def box(
        self, colour: str, left: float, top: float, width: float, height: float, corner: float = 0
    ) -> None:
        mask = _rounded(_pixels(width), _pixels(height), _pixels(corner))
        self.image.paste(colour, (_pixels(left), _pixels(top)), mask)

    def disc(self, colour: str, x: float, y: float, size: float) -> None:
        self.box(colour, x - size / 2, y - size / 2, size, size, size / 2)

    def art(self, art: Art, x: float, y: float, size: float) -> None:
        drawn = raster(art, _pixels(size))
        self.image.paste(drawn, (_pixels(x - size / 2), _pixels(y - size / 2)), drawn)

    def portrait(self, art: Art, ground: str, x: float, y: float, size: float) -> None:
        """On its colour, with rounded corners."""
        drawn = raster(art, _pixels(size))
        whole = Image.alpha_composite(Image.new("RGBA", drawn.size, ground), drawn)
        mask = _rounded(*drawn.size, _pixels(size / 10))
        self.image.paste(whole, (_pixels(x - size / 2), _pixels(y - size / 2)), mask)

    def dim(self, x: float, y: float, size: float) -> None:
        """Fade a square towards the table's colour."""
        veil = Image.new("L", (_pixels(size), _pixels(size)), 150)
        self.image.paste(STONE, (_pixels(x - size / 2), _pixels(y - size / 2)), veil)

    def write(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        colour: str = PALE,
        *,
        width: float = WIDTH,
        align: Literal["left", "centre"] = "centre",
    ) -> None:
        words, face = fitted(words, size * _PIXELS_A_UNIT, width * _PIXELS_A_UNIT)
        baseline = _pixels(y) + face.size * 0.33  # Capitals and digits are then centred on `y`.
        anchor = "ls" if align == "left" else "ms"
        ImageDraw.Draw(self.image).text((x * _PIXELS_A_UNIT, baseline), words, colour, face, anchor)


def _pixels(units: float) -> int:
    return round(units * _PIXELS_A_UNIT)


@lru_cache(maxsize=128)
def _rounded(width: int, height: int, corner: int) -> Image.Image:
    if not corner:
        return Image.new("L", (width, height), 255)
    mask = Image.new("L", (width * _FINE, height * _FINE))
    edges = 0, 0, mask.width - 1, mask.height - 1
    ImageDraw.Draw(mask).rounded_rectangle(edges, corner * _FINE, 255)
    return mask.reduce(_FINE)
