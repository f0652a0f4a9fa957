"""Turns the browser's vector art into pixels."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw

from delvebot import Art, Shape

_FINE = 3  # Pillow smooths no edges, so art is drawn this much larger and then reduced.
_STEPS_IN_A_CURVE = 10
_SHEET = 100
_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")


@lru_cache(maxsize=256)
def raster(art: Art, pixels: int) -> Image.Image:
    """The art's sheet as a square image, which callers must not change."""
    image = Image.new("RGBA", (pixels * _FINE, pixels * _FINE))
    pen = ImageDraw.Draw(image)
    for part in art.parts:
        assert isinstance(part, Shape)
        _paint(pen, part, image.width / _SHEET)
    return image.reduce(_FINE)


def _paint(pen: ImageDraw.ImageDraw, shape: Shape, scale: float) -> None:
    for outline in _outlines(shape.path):
        points = [(point.real * scale, point.imag * scale) for point in outline]
        if shape.fill != "none":
            pen.polygon(points, shape.fill)
        if shape.stroke != "none":
            width = max(1, round(shape.width * scale))
            pen.line(points, shape.stroke, width)
            for point in points:  # Round ends and corners, as in the browser.
                pen.circle(point, (width - 1) / 2, shape.stroke)


def _outlines(path: str) -> list[list[complex]]:
    """Of a path as `_art.shapes` writes them."""
    outlines: list[list[complex]] = []
    for command, numbers in _COMMAND.findall(path):
        points = [complex(*map(float, point.split(","))) for point in numbers.split()]
        match command:
            case "M":
                outlines.append(points)
            case "L":
                outlines[-1] += points
            case "Q" | "C":
                outlines[-1] += _curve([outlines[-1][-1], *points])
            case "Z":
                outlines[-1].append(outlines[-1][0])
            case _:
                raise ValueError(f"cannot draw the path command {command}")
    return outlines


def _curve(controls: list[complex]) -> Iterator[complex]:
    """Points along a Bézier curve of any degree, without its first."""
    for step in range(1, _STEPS_IN_A_CURVE + 1):
        share = step / _STEPS_IN_A_CURVE
        points = controls
        while len(points) > 1:
            points = [start + (end - start) * share for start, end in pairwise(points)]
        yield points[0]
