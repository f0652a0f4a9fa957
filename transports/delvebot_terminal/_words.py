"""The terminal's own few words."""

from delvebot import Catalog, say

_catalog = Catalog("delvebot_terminal")


def _(message: str, /, **values: str) -> str:
    return say(_catalog.gettext(message, **values))
