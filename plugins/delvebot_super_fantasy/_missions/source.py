"""A mission file as people save it: its bytes, its TOML, and the line that each key is on."""

import re
import tomllib
import unicodedata
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from delvebot import decode_file
from delvebot_super_fantasy._missions.mistakes import (
    LONGEST_LINE,
    MOST_BYTES,
    Unreadable,
    plain,
)

_DEEPEST = 8
_TOKEN = re.compile(
    r"""
      '''.*?(?:'{3,5}|\Z) | "{3}(?:\\.|.)*?(?:"{3,5}|\Z)
    | '[^'\n]*'? | "(?:\\[^\n]|[^"\n])*"?
    | \#[^\n]* | [\w-]+ | \S
    """,
    re.VERBOSE | re.DOTALL,
)
_HINTS = {
    r"[“”‘’]": "Put text in straight quotes, \" or '''",
    r"^\s*[^\w\s\"'\[#-]\s*=": 'Put a sign in quotes, as in "!" = …',
    r"=\s*\[?\s*(?!true|false)[A-Za-z]": "Put words in quotes",
}


def load(file: Path) -> bytes:
    try:
        if file.exists() and not file.is_file():  # Opening a pipe would wait for ever.
            raise Unreadable((None, "this is not a file"))
        with file.open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise Unreadable((None, f"it cannot be read: {error.strerror}")) from None


class Source:
    """A mission file's values, and the line of each key.

    `tomllib` keeps no positions, so the text is also cut into tokens, which do.
    """

    def __init__(self, saved: bytes) -> None:
        self._text = _decoded(saved)
        self._tokens = [token for token in _TOKEN.finditer(self._text) if token[0][0] != "#"]
        self._refuse_extremes()
        self.values = self._parsed()

    def line(self, key: tuple[str, ...]) -> int:
        """Where a key is or, failing that, the table that lacks it."""
        index = self._find(key)
        return 1 if index is None else self._line_at(self._tokens[index].start())

    def line_within(self, key: str, row: int) -> int:
        """Where a row of a text of many lines is."""
        index = self._find((key,))
        if index is None:
            return 1
        value = self._tokens[min(index + 2, len(self._tokens) - 1)]
        start = self._line_at(value.start()) + (value[0][3:4] == "\n")  # TOML drops that break.
        return min(start + row, self._line_at(value.end()))

    def _find(self, key: tuple[str, ...]) -> int | None:
        found = None
        left = list(key)
        for index, word in self._keys.items():
            # Only the signs of the legend differ by their case.
            if left and left[0] in (word, word.lower() if word[1:] else word):
                found = index
                left = left[1:]
        return found

    @cached_property
    def _keys(self) -> dict[int, str]:
        """By the index of their tokens."""
        return {
            index: tomllib.loads(f"key = {token[0]}")["key"] if token[0][0] in "'\"" else token[0]
            for index, (token, after) in enumerate(pairwise(self._tokens))
            if after[0] in "=.]"
        }

    def _line_at(self, offset: int) -> int:
        return self._text.count("\n", 0, offset) + 1

    def _refuse_extremes(self) -> None:
        """`tomllib` is slow on a very long key, and overflows the stack on deep brackets."""
        for number, line in enumerate(self._text.split("\n"), 1):
            if len(line) > LONGEST_LINE:
                raise Unreadable((number, f"a line may have {LONGEST_LINE:,} characters at most"))
        depth = 0
        for token in self._tokens:
            depth += (token[0] in "[{") - (token[0] in "]}")
            if depth > _DEEPEST:
                raise Unreadable((self._line_at(token.start()), "brackets are nested too deeply"))

    def _parsed(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self._text)
        except tomllib.TOMLDecodeError as error:
            cause, _at, place = str(error).rpartition(" (at ")
        if numbers := re.findall(r"\d+", place):
            line = int(numbers[0])
        else:  # It ran on to the end, so the last token is what was left open.
            line = self._line_at(self._tokens[-1].start()) if self._tokens else 1
        text = self._text.split("\n")[line - 1]
        if cause.startswith("Cannot"):
            raise Unreadable((line, "this is given twice"))
        hint = next((f". {hint}" for sign, hint in _HINTS.items() if re.search(sign, text)), "")
        raise Unreadable((line, f"this is not TOML: {plain(cause)[:80]}{hint}"))


def _decoded(saved: bytes) -> str:
    if len(saved) > MOST_BYTES:
        raise Unreadable((None, f"a mission file may have {MOST_BYTES // 1024} KB at most"))
    try:
        text = decode_file(saved)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable((line, "this is not UTF-8 text: save the file again as UTF-8")) from None
    text = re.sub(r"\r*\n|\r", "\n", text).replace("\xa0", " ")
    text = unicodedata.normalize("NFC", text)  # An accented sign on the map is one square.
    text = text.lstrip("\ufeff").rstrip("\x1a")  # DOS ends a file with Ctrl-Z.
    return re.sub(r"(?m)^```\w* *$", "", text)  # A mission pasted from a chat comes in a fence.
