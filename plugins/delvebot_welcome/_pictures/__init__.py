"""The chat's pictures: a run, and a game's result. They show only what everyone knows."""

from collections.abc import Callable

from delvebot import Picture, Text
from delvebot_welcome._pictures import scenes
from delvebot_welcome._rules.facts import Ran
from delvebot_welcome._rules.view import View


def run_scene(ran: Ran) -> bytes:
    return scenes.encode(scenes.of_run(ran))


def result_picture(view: View) -> Picture:
    return Picture(scenes.encode(scenes.of_result(view)), "", "extra")


def draw(joined_scenes: bytes, say: Callable[[Text], str]) -> bytes:
    """A PNG. Any number of threads may draw at once."""
    # Simulations and the terminal never draw, and need not load Pillow.
    from delvebot_welcome._pictures.painting import png

    return png(scenes.decode(joined_scenes), say)
