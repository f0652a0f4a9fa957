"""The terminal's own few words."""

import os
from dataclasses import dataclass

from delvebot import Catalog, say

_catalog = Catalog("delvebot_terminal")


@dataclass
class Words:
    """Words the terminal's own texts in the language that the chat reads just now."""

    language: str = "en"

    def gettext(self, message: str, /, **values: str) -> str:
        return say(_catalog.gettext(message, **values), self.language)


def system_language() -> str:
    """`hu_HU` for `hu_HU.UTF-8`, from the first of the variables that is set."""
    tags = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    return next(tags, "").partition(".")[0].partition("@")[0]
