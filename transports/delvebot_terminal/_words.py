"""What the terminal says for itself."""

from delvebot import Catalog

_catalog = Catalog("delvebot_terminal")


def _(message: str, /, **values: str) -> str:
    phrase = _catalog.gettext(message, **values)
    return phrase.message.format_map(phrase.values)
