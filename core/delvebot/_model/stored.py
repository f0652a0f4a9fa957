"""The base of all that the core keeps in Redis."""

from msgspec import Struct


class Stored(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """An unused field is not written, and an unknown one is refused instead of dropped."""
