"""Marks the club's texts for translation."""

from delvebot import Catalog

_catalog = Catalog("delvebot_club")
_ = _catalog.gettext
ngettext = _catalog.ngettext
