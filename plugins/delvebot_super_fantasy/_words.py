"""Marks this game's texts for translation."""

import re

from delvebot import Catalog, Text

_catalog = Catalog("delvebot_super_fantasy")
_ = _catalog.gettext
ngettext = _catalog.ngettext
pgettext = _catalog.pgettext

# Chats make a mention, a command or a link of these, unless an unseen sign breaks it up.
_ACTIVE_SIGN = re.compile(r"[@/#!$](?=\w)|[.:](?=[^\W\d]|/)")
_WORD_JOINER = "\u2060"


def worded(content: str) -> Text:
    """A name or sentence from a TOML file. It is translated if it is ours, and is never markup."""
    inert = _ACTIVE_SIGN.sub(rf"\g<0>{_WORD_JOINER}", content)
    return _catalog.gettext(inert.replace("{", "{{").replace("}", "}}")) if content else ""
