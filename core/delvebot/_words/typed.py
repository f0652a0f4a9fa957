"""Undoes what keyboards and clients do to a command or a number."""

import re
import unicodedata

_LONGEST = 400
_UNSEEN = "[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]"
_KEYCAP = "\u20e3"
_MARKUP = re.compile(r"(`+|\*+|_+)(.+?)\1", re.DOTALL)
_NUMBER = re.compile(r"[#(]?(\d{1,3})[.)]?")


def undressed(text: str, prefix: str) -> str:
    """With its prefix or its number as plain signs. Talk stays as it is."""
    if len(text) > _LONGEST:
        return text
    bare = re.sub(rf"^(?:\s|{_UNSEEN})+|(?:\s|{_UNSEEN})+$", "", text)
    if marked_up := _MARKUP.fullmatch(bare):
        bare = marked_up[2]
    if prefix and unicodedata.normalize("NFKC", bare[: len(prefix)]) == prefix:
        rest = bare[len(prefix) :]
        return prefix + (_digits(rest) or rest)
    return _digits(bare) or text


def _digits(text: str) -> str | None:
    plain = re.sub(rf"{_UNSEEN}|{_KEYCAP}", "", text).replace("🔟", "10")
    number = _NUMBER.fullmatch(unicodedata.normalize("NFKC", plain).strip())
    return number and number[1]
