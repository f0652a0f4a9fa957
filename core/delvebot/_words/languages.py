"""The languages that the bot speaks: English, and each that the core has a catalogue for."""

from functools import cache
from importlib.resources import files

from babel import Locale

from delvebot._words.matching import matches


@cache
def languages() -> tuple[str, ...]:
    folder = files("delvebot") / "locale"
    names = sorted(file.name for file in folder.iterdir()) if folder.is_dir() else []
    return ("en", *(name.removesuffix(".po") for name in names if name.endswith(".po")))


def nearest(tag: str) -> str:
    """For a tag such as `es-419` or `hu_HU.UTF-8`."""
    language = tag.lower().replace("_", "-").partition("-")[0]
    return language if language in languages() else "en"


def own_name(language: str) -> str:
    return str(Locale(language).display_name).title()


def named(words: str) -> list[str]:
    """By code, or by name in any of the languages."""
    spellings = {
        code: [code, *(str(Locale(code).get_display_name(other)) for other in languages())]
        for code in languages()
    }
    return matches(words, spellings)
