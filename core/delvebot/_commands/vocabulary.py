"""A game's moves in the reader's language."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from delvebot._contracts.game import Game
from delvebot._words.matching import fold
from delvebot._words.wording import say


@dataclass(frozen=True)
class Vocabulary:
    """Translates typed moves between English and one other language."""

    local: dict[str, str]
    """Each word of a move, folded, in the reader's language."""

    def translated(self, move: str) -> str:
        return " ".join(self.local.get(word, word) for word in move.split())

    def in_english(self, typed: str) -> str:
        """Folded words, with the longest phrases put back first."""
        english = {phrase: word for word, phrase in self.local.items() if phrase}
        phrases = "|".join(sorted(english, key=len, reverse=True)) or "(?!)"
        return re.sub(rf"\b(?:{phrases})\b", lambda found: english[found[0]], fold(typed))


@cache
def vocabulary(game: Game[Any, Any, Any], language: str) -> Vocabulary:
    return Vocabulary({word: fold(say(text, language)) for word, text in game.words.items()})
