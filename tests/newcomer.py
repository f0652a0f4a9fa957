"""How someone who has never read Super Fantasy's rules picks from a board."""

import re

_NUMBERED = re.compile(r"(?:^|   )(\d+)\) (.+?)(?=   \d+\) |$)")


def pick(labels):
    """The place, in the top row, of the fewest dice with decent odds, or else of the most."""
    odds = [re.search(r"(\d+)%", label) for label in labels]
    decent = (place for place, found in enumerate(odds) if found and int(found[1]) >= 60)
    rolls = any("🎲" in label for label in labels)
    return next(decent, len(labels) - 1 if rolls else 0)


def pick_number(board):
    """The same, from a board with numbered choices."""
    top_row = next(line for line in board.splitlines() if _NUMBERED.match(line))
    numbers, labels = zip(*_NUMBERED.findall(top_row), strict=True)
    return numbers[pick(labels)]
