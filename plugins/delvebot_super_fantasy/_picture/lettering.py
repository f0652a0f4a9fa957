"""Words as sprites."""

import unicodedata
from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from delvebot_super_fantasy._picture.pen import INK
from delvebot_super_fantasy._picture.sprites import Sprite

_TYPEFACE = str(files("font_source_sans_pro") / "files" / "SourceSansPro-Black.ttf")
_LONGEST = 120  # Characters. No more than this fit across a picture.
_SMALLEST = 0.7  # Words shrink to this share of their size before they are cut short.


@lru_cache(maxsize=2048)
def label(words: str, size: int, colour: str, outline: int = 0) -> Sprite:
    """Stamped by its centre."""
    font = _font(size)
    left, top, right, bottom = map(int, font.getbbox(words, anchor="mm", stroke_width=outline))
    image = Image.new("RGBA", (right - left, bottom - top))
    ImageDraw.Draw(image).text(
        (-left, -top), words, colour, font, "mm", stroke_width=outline, stroke_fill=INK
    )
    return Sprite(image, left, top)


@lru_cache(maxsize=256)
def fitted(words: str, size: int, colour: str, width: int) -> Sprite:
    """Anybody's words as a `label` of one line, without what the typeface cannot show."""
    spaced = " ".join(unicodedata.normalize("NFC", words).split())[:_LONGEST]
    words = " ".join("".join(filter(has_glyph, spaced)).split())
    share = width / (_font(size).getlength(words) + size / 2)
    size = int(size * min(1, max(_SMALLEST, share)))
    font = _font(size)
    while len(words) > 1 and font.getlength(words) > width:
        words = words[:-2].rstrip() + "…"
    return label(words, size, colour)


@lru_cache(maxsize=1024)
def has_glyph(character: str) -> bool:
    font = _font(16)
    missing = bytes(font.getmask("\U0010ffff"))
    return character.isprintable() and bytes(font.getmask(character)) != missing


def _font(size: int) -> ImageFont.FreeTypeFont:
    # Not cached: threads must not share a FreeType face.
    return ImageFont.truetype(_TYPEFACE, size, layout_engine=ImageFont.Layout.BASIC)
