"""docs/operating.md, as far as tests can follow it."""

import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs/operating.md").read_text()


def section(title):
    return re.search(rf"^#+ {title}\n(.*?)(?=^#+ |\Z)", PAGE, re.MULTILINE | re.DOTALL)[1]


def listed(title):
    """The last cell of each row that starts with code, by that code."""
    return dict(re.findall(r"^\| `([^`]+)` \|.*\| ([^|]*) \|$", section(title), re.MULTILINE))


def scripts(title):
    """The lines of each block of shell."""
    blocks = re.findall(r"```sh\n(.*?)```", section(title), re.DOTALL)
    return [block.splitlines() for block in blocks]
