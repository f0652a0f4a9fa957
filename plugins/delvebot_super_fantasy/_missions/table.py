"""Reads the values of a TOML table, and notes each mistake in place of stopping at the first."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from delvebot_super_fantasy._missions.mistakes import Mistake, plain, quoted, unknown

Word = TypeVar("Word", bound=str)


class Table:
    """Reads a TOML table, with keys and words in any case. A wrong value reads as missing."""

    def __init__(
        self, values: Mapping[str, object], path: tuple[str, ...], mistakes: list[Mistake]
    ) -> None:
        self.path = path
        self.mistakes = mistakes
        self.values: dict[str, object] = {}
        for key, value in values.items():
            if key.lower() in self.values:
                self.note(key, f"{quoted(key)} is given twice")
            self.values[key.lower()] = value

    def note(self, key: str, cause: str) -> None:
        self.mistakes.append(Mistake(cause, (*self.path, key)))

    def allow(self, keys: Collection[str], what: str = "key") -> None:
        for key in self.values:
            if key not in keys:
                self.note(key, unknown(what, key, keys))

    def text(self, key: str, longest: int, *, needed: bool = False) -> str:
        value = self.values.get(key, "")
        if not isinstance(value, str):
            self.note(key, f"{key} must be text in quotes")
            return ""
        text = plain(value)
        if len(text) > longest:
            self.note(key, f"{key} has {len(text)} characters, and {longest} is the most")
        elif needed and not text and key in self.values:
            self.note(key, f"{key} is empty")
        return text

    def flag(self, key: str) -> bool:
        value = self.values.get(key, False)
        if not isinstance(value, bool):
            self.note(key, f"{key} must be true or false, without quotes")
        return value is True

    def number(self, key: str, most: int) -> int:
        return self._number(key, self.values.get(key, 1), most)

    def numbers(self, key: str, most: int) -> list[int]:
        return [self._number(key, value, most) for value in self._several(key)]

    def word(self, key: str, what: str, known: Iterable[Word]) -> Word | None:
        return self._word(key, self.values[key], what, known) if key in self.values else None

    def words(self, key: str, what: str, known: Iterable[Word]) -> list[Word]:
        found = (self._word(key, value, what, known) for value in self._several(key))
        return list(dict.fromkeys(word for word in found if word))

    def inner(self, key: str) -> Mapping[str, object]:
        value = self.values.get(key, {})
        if isinstance(value, dict):
            return value
        self.note(key, f"{key} must be a table, as in {key} = {{ … }}")
        return {}

    def _several(self, key: str) -> list[object]:
        value = self.values.get(key, [])
        return value if isinstance(value, list) else [value]

    def _number(self, key: str, value: object, most: int) -> int:
        if type(value) is int and 1 <= value <= most:
            return value
        self.note(key, f"{key} takes a whole number from 1 to {most}, without quotes")
        return 1

    def _word(self, key: str, value: object, what: str, known: Iterable[Word]) -> Word | None:
        choices = {str(word): word for word in known}
        if not isinstance(value, str):
            self.note(key, f"name the {what} in quotes: one of {', '.join(choices)}")
            return None
        word = choices.get(value.strip().lower())
        if word is None:
            self.note(key, unknown(what, value, choices))
        return word
