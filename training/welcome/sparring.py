"""Tables with partners who play by habit.

Self-play alone learns not to lose to a careful player, but not to beat one. With three or four it
even learns to pass at once and let the others bluff each other, which careful players never do.
"""

from random import Random

from training.welcome.structures import Habit, Opening

_PARTNER_CHANCE = 0.8
"""For each seat but one, which is always the learner's."""


def with_partners(opening: Opening, frequency: float, random: Random) -> Opening:
    """A copy that is practised `frequency` times as often."""
    copy = Opening.from_buffer_copy(opening)
    copy.frequency *= frequency
    seats = range(opening.standing.seats)
    for seat in random.sample(seats, len(seats) - 1):
        if random.random() < _PARTNER_CHANCE:
            copy.rivals |= 1 << seat
            copy.habits[seat] = _habit(random)
    return copy


def _habit(random: Random) -> Habit:
    careless = random.choice((0.0, 0.0, random.random()))
    adding = random.random()
    return Habit(random.triangular(0.2, 0.9, 0.5), careless * adding, careless * (1 - adding))
