"""Each player's chance of winning the game, as a round opens."""

from collections.abc import Iterable, Sequence
from itertools import islice, product
from statistics import fmean
from typing import NamedTuple, TypeAlias

from delvebot_welcome._rules.cards import Adventurer
from delvebot_welcome._rules.state import Score, winner_by

Chances: TypeAlias = tuple[float, ...]
"""One for each seat."""


class Standing(NamedTuple):
    """The game between rounds. Its seats are the players who are still in, from the opener on."""

    first_draw_in: bool
    scores: tuple[Score, ...]


_SCORES = [Score(successes, failures) for successes in (1, 0) for failures in (1, 0)]
STANDINGS = [
    Standing(first_draw_in, scores)
    for seats in (2, 3, 4)
    for scores in sorted(product(_SCORES, repeat=seats), key=lambda each: -sum(map(sum, each)))
    for first_draw_in in (False, True)
]
"""Each comes after all those that it can lead to."""


class Prospects:
    """The chances at every standing and with every adventurer, when all play like `hard`."""

    def __init__(self, numbers: Iterable[float]) -> None:
        left = iter(numbers)
        self.table = {
            standing: {each: tuple(islice(left, len(standing.scores))) for each in Adventurer}
            for standing in STANDINGS
        }

    def numbers(self) -> list[float]:
        rows = [row for by_adventurer in self.table.values() for row in by_adventurer.values()]
        return [chance for row in rows for chance in row]

    def by_adventurer(
        self, first_draw_in: bool, scores: Sequence[Score], runner: int
    ) -> dict[Adventurer, Chances]:
        """What comes of each choice that the last runner can make."""
        seats = range(len(scores))
        in_turn = [*seats[runner:], *seats[:runner]]
        playing = [seat for seat in in_turn if not scores[seat].out]
        standing = Standing(first_draw_in, tuple(scores[seat] for seat in playing))
        return {
            adventurer: tuple(row[playing.index(seat)] if seat in playing else 0 for seat in seats)
            for adventurer, row in self.table[standing].items()
        }

    def after_run(self, first_draw_in: bool, scores: tuple[Score, ...], runner: int) -> Chances:
        """The scores count that run. A runner who is out has no reason to favour an adventurer."""
        winner = winner_by(scores)
        if winner is not None:
            return tuple(float(seat == winner) for seat in range(len(scores)))
        rows = self.by_adventurer(first_draw_in, scores, runner).values()
        if scores[runner].out:
            return mean(rows)
        return max(rows, key=lambda row: row[runner])

    def stakes(
        self, first_draw_in: bool, scores: tuple[Score, ...]
    ) -> dict[tuple[int, bool], Chances]:
        """What comes of a round that begins at these scores, by who runs and if they survive."""
        return {
            (runner, survived): self.after_run(
                first_draw_in, scored(scores, runner, survived), runner
            )
            for runner, score in enumerate(scores)
            for survived in (False, True)
            if not score.out
        }


def scored(scores: tuple[Score, ...], runner: int, survived: bool) -> tuple[Score, ...]:
    successes, failures = scores[runner]
    score = Score(successes + survived, failures + (not survived))
    return (*scores[:runner], score, *scores[runner + 1 :])


def mean(rows: Iterable[Chances]) -> Chances:
    return tuple(map(fmean, zip(*rows, strict=True)))
