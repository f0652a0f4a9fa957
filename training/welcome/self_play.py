"""Trains a team against itself, and works out the prospects that its play leads to."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from delvebot_welcome._computer.policy import CUTOFF
from delvebot_welcome._computer.prospects import STANDINGS, Chances, Prospects, Standing
from delvebot_welcome._rules.cards import Adventurer
from training.welcome.sparring import with_partners
from training.welcome.structures import Ending, Opening
from training.welcome.team import Stage, Team, adopt_averages

DUELS = [standing for standing in STANDINGS if len(standing.scores) == 2]
CROWDS = [standing for standing in STANDINGS if len(standing.scores) > 2]

_VARIANT_SHARE = 0.25
"""Rounds with first-draw-in, for each one without."""
_LASTING = 0.85
"""About how likely a game is to go on for another round."""
COUNTED_SHARE = 0.03
"""The rounds that are played to keep the prospects up to date, for each one of training."""
REMEMBERED = 0.85
"""How much of the earlier endings still counts after a step of training."""


class SelfPlay:
    """A team, at the standings that it is for."""

    def __init__(
        self, team: Team, standings: Sequence[Standing], prospects: Prospects, sparring: float
    ) -> None:
        """`sparring` is the rounds with careful partners, for each one of pure self-play."""
        self.team = team
        self._prospects = prospects
        self._sparring = sparring
        self._frequencies = frequencies(standings)
        self._endings = defaultdict[tuple[Standing, Adventurer], dict[Ending, float]](dict)

    def practice(self) -> list[Opening]:
        """Every standing as self-play, and once more with partners that are drawn anew."""
        openings = self._openings()
        random = self.team.random
        return openings + [with_partners(each, self._sparring, random) for each in openings]

    def train(self, stage: Stage) -> None:
        for pace, rounds in stage.paces():
            self.team.train(self.practice(), pace, rounds)
            self.update_prospects(int(rounds * COUNTED_SHARE), REMEMBERED)
        adopt_averages(self.team.actors)

    def update_prospects(self, rounds: int, remembered: float) -> None:
        counts = self.team.count_endings(self._openings(), rounds, CUTOFF)
        # `STANDINGS` has each standing after all those that it can lead to.
        for place, standing in enumerate(self._frequencies):
            stakes = self._prospects.stakes(*standing)
            for adventurer in Adventurer:
                endings = self._endings[standing, adventurer]
                add_endings(endings, counts[adventurer][place], remembered)
                self._prospects.table[standing][adventurer] = outcome(endings, stakes)

    def _openings(self) -> list[Opening]:
        return [
            Opening.of(standing, self._prospects.stakes(*standing), frequency)
            for standing, frequency in self._frequencies.items()
        ]


def frequencies(standings: Sequence[Standing]) -> dict[Standing, float]:
    """How often to practise each. The standings of one table size and round share alike."""
    peers = Counter(map(_stage_of_game, standings))
    found = {}
    for standing in standings:
        first_draw_in, _seats, runs = key = _stage_of_game(standing)
        found[standing] = (_VARIANT_SHARE if first_draw_in else 1) * _LASTING**runs / peers[key]
    return found


def add_endings(endings: dict[Ending, float], new: Counter[Ending], remembered: float) -> None:
    for ending in sorted({*endings, *new}):
        endings[ending] = remembered * endings.get(ending, 0) + new[ending]


def outcome(endings: Mapping[Ending, float], stakes: Mapping[Ending, Chances]) -> Chances:
    total = sum(endings.values())
    rows = [[count / total * chance for chance in stakes[end]] for end, count in endings.items()]
    return tuple(map(sum, zip(*rows, strict=True)))


def even_prospects() -> Prospects:
    seats = [len(standing.scores) for standing in STANDINGS]
    return Prospects(1 / count for count in seats for _entry in range(count * len(Adventurer)))


def _stage_of_game(standing: Standing) -> tuple[bool, int, int]:
    return standing.first_draw_in, len(standing.scores), sum(map(sum, standing.scores))
