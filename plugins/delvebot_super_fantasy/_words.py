"""Marks this game's texts for translation."""

from delvebot import Catalog, Text

_catalog = Catalog("delvebot_super_fantasy")
_ = _catalog.gettext
ngettext = _catalog.ngettext
pgettext = _catalog.pgettext


def worded(content: str) -> Text:
    """A name or sentence from a TOML file. It is translated if it is ours, and is never markup."""
    return _catalog.gettext(content.replace("{", "{{").replace("}", "}}")) if content else ""
