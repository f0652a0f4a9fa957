"""Saves what the bot sends as a file."""

from itertools import count
from pathlib import Path

from delvebot import File


def save(file: File) -> Path:
    """Write it in the current folder, under a name that is not taken."""
    first = path = Path.cwd() / Path(file.name).name
    copies = count(2)
    while True:
        try:
            with path.open("xb") as saved:
                saved.write(file.data)
        except FileExistsError:
            path = first.with_stem(f"{first.stem}-{next(copies)}")
        else:
            return path
