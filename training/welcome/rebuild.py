"""Trains the two-player `hard` from nothing, and writes its weights into the plugin.

python -m training.welcome.rebuild
"""

from pathlib import Path

import click

from delvebot_welcome._computer.policy import WEIGHTS_FILE, Policy
from delvebot_welcome._computer.styles import Temper
from training.welcome.arena import SELF, Learner, Rival, Schedule, fixed, habit
from training.welcome.library import library

# Self-play alone learns not to lose to a simple habit, but not to punish one.
_HABITS = [
    habit(Temper.ADDS, bait=5, greedy=True),
    habit(Temper.ADDS, bait=5),
    habit(Temper.CAREFUL, bait=5, greedy=True),
    habit(Temper.CAREFUL),
]
_STAGES = (
    ([SELF], 4_000_000, Schedule(rates=(2e-3, 1e-3), temperatures=(0.15, 0.06))),
    ([SELF] * 12 + _HABITS, 6_000_000, Schedule(rates=(1e-3, 6e-4), temperatures=(0.06, 0.035))),
    ([SELF] * 60 + _HABITS, 9_000_000, Schedule(rates=(6e-4, 1e-5), temperatures=(0.04, 0.025))),
)
_LEAGUE_TURNS = 7
_CURIOSITY = 0.06
_EXPLOITING = Schedule(rates=(2e-3, 5e-4), temperatures=(0.05, 0.03), curiosity=_CURIOSITY)


def play_league(learner: Learner) -> None:
    """An exploiter hunts for the holes that self-play left, and the learner closes them."""
    exploiter = Learner(Policy(learner.packed()))
    pool: list[Rival] = []
    for turn in range(_LEAGUE_TURNS):
        target = fixed(Policy(learner.packed()))
        exploiter.train([target], 200_000 if pool else 600_000, _EXPLOITING)
        wins = exploiter.win_rate(target, 4000, cutoff=1, first_draw_in=False)
        click.echo(f"League turn {turn + 1} of {_LEAGUE_TURNS}: the exploiter wins {wins:.0%}")
        pool.append(fixed(Policy(exploiter.packed())))
        exploiters = [pool[-1]] * 10 + [pool[each % len(pool)] for each in range(14)]
        rates = (_league_rate(turn), _league_rate(turn + 1))
        schedule = Schedule(rates, temperatures=(0.045, 0.045), curiosity=_CURIOSITY)
        learner.train([SELF] * 36 + exploiters + _HABITS, 350_000, schedule)


def _league_rate(turn: int) -> float:
    return 7e-4 * (1 - turn / _LEAGUE_TURNS)


@click.command(help=__doc__)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=str(WEIGHTS_FILE))
def main(out: Path) -> None:
    library().seed(0)
    learner = Learner()
    for number, (rivals, rounds, schedule) in enumerate(_STAGES, 1):
        click.echo(f"Stage {number} of {len(_STAGES)}: {rounds:,} rounds")
        library().seed(number)
        learner.train(rivals, rounds, schedule)
    library().seed(len(_STAGES) + 1)
    play_league(learner)
    out.write_bytes(learner.packed())


if __name__ == "__main__":
    main()
