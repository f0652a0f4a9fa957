"""OpenSkill ratings, and the plain number that players see."""

from collections.abc import Sequence
from itertools import permutations

from msgspec import Struct

FIRST_RATING = 1000

_MU = 25.0
_POINTS_PER_MU = 20


class Skill(Struct, frozen=True, array_like=True):
    """An estimate of a player's strength (`mu`), and how unsure it is (`sigma`)."""

    mu: float = _MU
    sigma: float = _MU / 3

    @property
    def rating(self) -> int:
        """From `mu` alone: OpenSkill's cautious `mu - 3 * sigma` can rise after a loss."""
        return round(FIRST_RATING + _POINTS_PER_MU * (self.mu - _MU))


def combined(skills: Sequence[Skill]) -> Skill:
    """One player's, from several chats: what each has gained, and the surest `sigma`."""
    return Skill(
        _MU + sum(skill.mu - _MU for skill in skills), min(skill.sigma for skill in skills)
    )


def rate(skills: Sequence[Skill], scores: Sequence[int]) -> list[Skill]:
    """Everyone beats those with a lower score, in duels that all start from the same skills.

    Equal scores are no duel. As a draw they would pay a weak player for losing beside a strong one.
    """
    from openskill.models import PlackettLuce  # Not at the top: it would slow every start.

    model = PlackettLuce()
    after = list(skills)
    for duel in permutations(range(len(skills)), 2):
        if scores[duel[0]] > scores[duel[1]]:
            teams = [[model.rating(skills[n].mu, skills[n].sigma)] for n in duel]
            for n, (new,) in zip(duel, model.rate(teams), strict=True):
                after[n] = Skill(
                    after[n].mu + new.mu - skills[n].mu,
                    after[n].sigma * new.sigma / skills[n].sigma,
                )
    return after
