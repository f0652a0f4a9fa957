"""The simulator's learners and rivals, as Python objects."""

from collections.abc import Sequence
from ctypes import CFUNCTYPE, Structure, byref, c_float, c_int, c_void_p
from functools import cache
from struct import pack
from typing import NamedTuple
from weakref import finalize

from delvebot_welcome._computer.features import SCORE_PAIRS
from delvebot_welcome._computer.inference import STYLES
from delvebot_welcome._computer.network import WEIGHTS
from delvebot_welcome._computer.policy import Policy
from delvebot_welcome._computer.search import best_adventurer
from delvebot_welcome._computer.styles import Temper
from delvebot_welcome._rules.cards import Adventurer
from delvebot_welcome._rules.state import Score
from training.welcome.library import library

_SECRET_WEIGHTS = 92 * 128
"""A network in the simulator also has rows for the inputs that only critics are shown."""
_PROSPECTS = 2 * SCORE_PAIRS * len(Adventurer)
_ANNEALING_STEPS = 100
_Chooser = CFUNCTYPE(c_int, c_int, c_int, c_int, c_int)


class Rival(Structure):
    """Whom a learner plays: `Rival` in `rival.h`."""

    _fields_ = (
        ("kind", c_int),
        ("cutoff", c_float),
        ("policy", c_void_p),
        ("choose", _Chooser),
        ("temper", c_int),
        ("bait", c_int),
        ("greedy", c_int),
    )


class _Policy(Structure):
    """`Policy` in `policy.h`."""

    _fields_ = (
        ("actors", c_float * (WEIGHTS + _SECRET_WEIGHTS) * len(Adventurer)),
        ("prospects_as_second", c_float * _PROSPECTS),
        ("prospects", c_float * _PROSPECTS),
    )


class Schedule(NamedTuple):
    """The first and last learning rate, and the first and last weight of the entropy bonus."""

    rates: tuple[float, float]
    temperatures: tuple[float, float]


class Learner:
    """A policy in the simulator. It starts at random, or as a copy of `start`."""

    def __init__(self, start: Policy | None = None) -> None:
        address = library().new_arena()
        self.address = c_void_p(address)
        finalize(self, library().free_arena, self.address)
        self._policy = _Policy.from_address(address)
        if start:
            for actor, weights in zip(self._policy.actors, start.networks.values(), strict=True):
                actor[:WEIGHTS] = weights
            self._policy.prospects[:] = start.prospects

    def train(self, rivals: Sequence[Rival], rounds: int, schedule: Schedule) -> None:
        """Each rival gets an equal share of the games. It ends as the average of its steps."""
        table = (Rival * len(rivals))(*rivals)
        for step in range(_ANNEALING_STEPS):
            done = step / (_ANNEALING_STEPS - 1)
            first_rate, last_rate = schedule.rates
            hottest, coldest = schedule.temperatures
            rate = first_rate + (last_rate - first_rate) * done
            temperature = hottest * (coldest / hottest) ** done
            pace = (c_float(rate), c_float(temperature))
            share = rounds // _ANNEALING_STEPS
            library().train(self.address, table, len(rivals), share, *pace)
        library().adopt_averages(self.address)

    def win_rate(self, rival: Rival, games: int, cutoff: float, first_draw_in: bool) -> float:
        count_wins = library().count_wins
        wins: int = count_wins(self.address, c_float(cutoff), byref(rival), games, first_draw_in)
        return wins / games

    def packed(self) -> bytes:
        """What `Policy` reads."""
        numbers = [weight for actor in self._policy.actors for weight in actor[:WEIGHTS]]
        numbers += self._policy.prospects
        return pack(f"<{len(numbers)}e", *numbers)


def fixed(policy: Policy) -> Rival:
    copy = Learner(policy)
    rival = Rival(kind=1, cutoff=policy.cutoff, policy=copy.address)
    rival.owner = copy  # Its memory must last as long as the rival.
    return rival


def habit(temper: Temper, bait: int = 0, *, greedy: bool = False) -> Rival:
    """`Habit` in `habits.h` says what each of these means."""
    return Rival(kind=3, temper=list(Temper).index(temper), bait=bait, greedy=greedy)


@cache
def _search_chooses(first_draw_in: int, own: int, rival: int, style: int) -> int:
    scores = (Score(*divmod(own, 2)), Score(*divmod(rival, 2)))
    return list(Adventurer).index(best_adventurer(scores, STYLES[style], bool(first_draw_in)))


SELF = Rival(kind=0)
SEARCH = Rival(kind=2, choose=_Chooser(_search_chooses))
