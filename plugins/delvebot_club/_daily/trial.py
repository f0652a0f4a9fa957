"""How computers' games decide on a date's dungeon, its round limit and its par.

Lone `normal` heroes play a draft with rounds to spare, and the limit is set to what the weekday's
share of them needed. Then `hard` must show that it can usually win. If either fails, the next draft
is tried. Every game has a fixed seed, so every machine comes to the same dungeon.
"""

from statistics import median_low
from typing import NamedTuple

from msgspec import Struct

from delvebot import Chat, Ending
from delvebot_club._daily import scoring
from delvebot_club._daily.dates import date_of


class Aim(NamedTuple):
    """What a weekday's dungeon should be for a lone `normal` hero."""

    wins: float
    most_rounds: int


WEEK = (
    Aim(0.83, 11),
    Aim(0.74, 13),
    Aim(0.66, 16),
    Aim(0.52, 16),
    Aim(0.48, 18),
    Aim(0.39, 18),
    Aim(0.44, 22),
)
"""From Monday."""
NORMAL_GAMES = 50
TRIAL_ROUNDS = 24

_TOLERANCE = 0.075
"""A round more or less can make a great difference, so some drafts have no fitting limit."""
_LAST_DRAFT = 19
_DRAFTS_AN_ARMOUR = 5
# `hard` gains a point for a win, and loses two for a loss. Of drafts that it wins half of the
# time, about one in fifty gets to the upper mark first.
_LOSS = 2
_PASS = 8
_FAIL = -4


class Trial(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """One date's, as far as it has come."""

    draft: int = 0
    needed: list[int] = []
    """The rounds that each game of `normal` took, a fall's lost round included."""
    limit: int = 0
    """0 until all those games are in."""
    scores: list[int] = []
    """Of `hard`, with that limit."""
    passed: bool = False
    waiting: list[tuple[Chat, str]] = []
    """The chats that asked too early, each with the command that it gave."""

    @property
    def level(self) -> str:
        """That of the next game."""
        return "hard" if self.limit else "normal"

    @property
    def armour(self) -> int:
        """Some tales are too much for a lone hero in some places, so later drafts give help."""
        return self.draft // _DRAFTS_AN_ARMOUR

    @property
    def step(self) -> str:
        """It names the next game."""
        return f"{self.draft} {len(self.needed)} {len(self.scores)}"

    @property
    def par(self) -> int | None:
        return median_low(self.scores) if self.passed and self.scores else None

    def count(self, day: int, ending: Ending) -> None:
        if self.limit:
            self._count_hard(ending)
        else:
            self._count_normal(WEEK[date_of(day).weekday()], ending)

    def _count_normal(self, aim: Aim, ending: Ending) -> None:
        left = int(ending.summary["rounds_left"]) if scoring.is_won(ending) else 0
        self.needed.append(TRIAL_ROUNDS + 1 - left)

        def miss(limit: int) -> float:
            return abs(sum(rounds <= limit for rounds in self.needed) / NORMAL_GAMES - aim.wins)

        too_long = sum(rounds > aim.most_rounds for rounds in self.needed) / NORMAL_GAMES
        if len(self.needed) == NORMAL_GAMES:
            self.limit = min(range(aim.most_rounds, 0, -1), key=miss)
            if miss(self.limit) > _TOLERANCE:
                self._try_another()
        elif too_long > 1 - aim.wins + _TOLERANCE:
            self._try_another()

    def _count_hard(self, ending: Ending) -> None:
        self.scores.append(scoring.points(ending))
        lead = sum(1 if score >= scoring.points_of_win(0) else -_LOSS for score in self.scores)
        if lead <= _FAIL and self.draft < _LAST_DRAFT:
            self._try_another()
        else:
            self.passed = not _FAIL < lead < _PASS

    def _try_another(self) -> None:
        """The last draft stays, so that every date has a dungeon."""
        if self.draft < _LAST_DRAFT:
            self.draft += 1
            self.needed = []
            self.limit = 0
            self.scores = []
