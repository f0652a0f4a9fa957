"""Marks this plugin's texts for translation."""

from delvebot import Catalog

_catalog = Catalog("delvebot_ratings")
_ = _catalog.gettext
ngettext = _catalog.ngettext
