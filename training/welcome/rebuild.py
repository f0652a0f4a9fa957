"""Trains the two-player `hard` from nothing, and writes its weights into the plugin.

python -m training.welcome.rebuild
"""

from pathlib import Path

import click

from delvebot_welcome._computer.policy import WEIGHTS_FILE
from delvebot_welcome._computer.styles import Temper
from training.welcome.arena import SELF, Learner, Schedule, habit
from training.welcome.library import library

# Self-play alone learns not to lose to a simple habit, but not to punish one.
_HABITS = [
    habit(Temper.ADDS, bait=5, greedy=True),
    habit(Temper.ADDS, bait=5),
    habit(Temper.CAREFUL, bait=5, greedy=True),
    habit(Temper.CAREFUL),
]
_RIVALS = [SELF] * 40 + _HABITS
_STAGES = (
    (5_000_000, Schedule(rates=(2.5e-3, 1.3e-3), temperatures=(0.07, 0.045))),
    (39_000_000, Schedule(rates=(1.3e-3, 2e-4), temperatures=(0.045, 0.025))),
)


@click.command(help=__doc__)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=str(WEIGHTS_FILE))
def main(out: Path) -> None:
    library().seed(0)
    learner = Learner()
    for number, (rounds, schedule) in enumerate(_STAGES, 1):
        click.echo(f"Stage {number} of {len(_STAGES)}: {rounds:,} rounds")
        learner.train(_RIVALS, rounds, schedule)
    out.write_bytes(learner.packed())


if __name__ == "__main__":
    main()
