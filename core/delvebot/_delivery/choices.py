"""Shows choices as a network can: as buttons, or as numbered lines."""

from itertools import count

from delvebot._contracts.text import Span
from delvebot._contracts.transport import Button, Capabilities
from delvebot._model.posts import Rows
from delvebot._words.fitting import joined


def keyboard(choices: Rows, shortcuts: list[Button], can: Capabilities) -> Rows:
    """Rows within the network's limits. What does not fit can still be typed."""
    room = can.buttons
    rows: Rows = []
    for row in (*choices, shortcuts):
        shown = row[:room]
        room -= len(shown)
        rows += (shown[start : start + can.row] for start in range(0, len(shown), can.row))
    return rows


def menu(choices: Rows, shortcuts: list[Button], can: Capabilities) -> list[Span]:
    """Choices as numbered lines, and shortcuts as commands to type."""
    numbers = count(1)
    numbered = [
        joined("   ", ([Span(f"{next(numbers)})", "bold"), Span(f" {b.label}")] for b in row))
        for row in choices
    ]
    commands = ([Span(f"{b.label}: "), Span(can.prefix + b.move, "code")] for b in shortcuts)
    return joined("\n", [*numbered, joined(" · " if choices else "\n", commands)])
