"""Works out what a person meant to type."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

T = TypeVar("T")

_SHORTEST_PART = 3  # Anything shorter is a square, a monster's letter or another bot's command.

_WORD = re.compile(r"[^\W_]+")
_MINUS = re.compile(r"(?<![\w-])[-−–](?=\d)")
_POINT = re.compile(r"(?<=\d)[.,](?=\d)")


def fold(text: str) -> str:
    """Lower-case words, without accents, emoji or punctuation."""
    bare = unicodedata.normalize("NFKD", text).casefold()
    if not bare.isascii():
        bare = "".join(char for char in bare if not unicodedata.category(char).startswith("M"))
    return " ".join(_WORD.findall(bare))


def matches(typed: str, spellings: Mapping[T, Iterable[str]]) -> list[T]:
    """What is spelled exactly like this or, failing that, all that it is a part of."""
    exact = exact_matches(typed, spellings)
    words = _words(typed)
    if exact or len("".join(words)) < 2:
        return exact
    return _fitting(words, spellings, _within)


def exact_matches(typed: str, spellings: Mapping[T, Iterable[str]]) -> list[T]:
    """What is spelled like this, but for case, accents and signs."""
    words = _words(typed)
    return _fitting(words, spellings, _same) if words else []


def near_misses(typed: str, spellings: Mapping[T, Iterable[str]], most: int = 3) -> list[T]:
    """The likeliest things that a slip of the thumb was meant to be."""
    wanted = fold(typed)

    def likeness(key: T) -> float:
        forms = [fold(form) for form in spellings[key]]
        if " " not in wanted:
            forms += [word for form in forms for word in form.split()]
        return max(difflib.SequenceMatcher(None, wanted, form).ratio() for form in forms)

    scores = {key: score for key in spellings if (score := likeness(key)) >= 0.72}
    return sorted(scores, key=scores.__getitem__, reverse=True)[:most]


def _fitting(
    words: list[str],
    spellings: Mapping[T, Iterable[str]],
    fits: Callable[[list[str], list[str]], bool],
) -> list[T]:
    return [key for key, forms in spellings.items() if any(fits(words, _words(f)) for f in forms)]


def _words(text: str) -> list[str]:
    """A number keeps its sign and its point, or `bet -3` would be `bet 3`."""
    return fold(_POINT.sub("point", _MINUS.sub("minus", text))).split()


def _same(words: list[str], form: list[str]) -> bool:
    squeezed = len(words) == 1 and words[0].isalpha() and words[0] == "".join(form)
    return words == form or squeezed


def _within(words: list[str], form: list[str]) -> bool:
    """Whether the words begin some of the form's words, in order."""
    rest = iter(form)
    return all(any(_begins(word, whole) for whole in rest) for word in words)


def _begins(word: str, whole: str) -> bool:
    # "f1" is no short form of "f12".
    abbreviates = word.isalpha() and len(word) >= _SHORTEST_PART
    return whole.startswith(word) if abbreviates else word == whole
