"""Trains `hard` and its coach from nothing, and writes their weights into the plugin.

python -m training.welcome.rebuild
"""

from pathlib import Path
from random import Random

import click

from delvebot_welcome._computer.features import ALL_INPUTS, SEEN_INPUTS
from delvebot_welcome._computer.network import packed
from delvebot_welcome._computer.weights import WEIGHTS_FOLDER
from training.welcome.self_play import CROWDS, DUELS, SelfPlay, even_prospects
from training.welcome.team import Stage, Team, save, untrained

_DUEL_STAGES = (
    Stage(10_000_000, rates=(2.5e-3, 1.3e-3), temperatures=(0.07, 0.035)),
    Stage(
        130_000_000,
        rates=(1.6e-3, 5e-5),
        temperatures=(0.03, 0.014),
        magnet=0.04,
        memory=0.1,
        batch=512,
        steps=400,
    ),
)
_CROWD_STAGES = (
    Stage(8_000_000, rates=(2.5e-3, 1.3e-3), temperatures=(0.07, 0.04), steps=50),
    Stage(37_000_000, rates=(1.5e-3, 1e-4), temperatures=(0.04, 0.02), batch=384, steps=150),
)
_JUDGE_STAGE = Stage(20_000_000, rates=(1.5e-3, 5e-5), memory=0.1, batch=256, steps=300)
_COUNTED_ROUNDS = 8_000_000
"""For the prospects that are shipped."""


@click.command(help=__doc__)
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), default=str(WEIGHTS_FOLDER)
)
@click.option(
    "--share", type=click.FloatRange(0, min_open=True), default=1.0, help="Of the rounds."
)
def main(out: Path, share: float) -> None:
    out.mkdir(parents=True, exist_ok=True)
    random = Random(0)
    prospects = even_prospects()
    duels = SelfPlay(Team(untrained(random), random), DUELS, prospects, sparring=0.06)
    crowds = SelfPlay(Team(untrained(random), random), CROWDS, prospects, sparring=0.7)
    # Duels come first, since a larger game turns into one as players go out.
    for job, play, stages in (("duel", duels, _DUEL_STAGES), ("crowd", crowds, _CROWD_STAGES)):
        for stage in stages:
            click.echo(f"{job}: {stage.rounds * share:,.0f} rounds")
            play.train(stage.shortened(share))
        play.update_prospects(int(_COUNTED_ROUNDS * share), remembered=0)
        save(play.team.actors, out, job, SEEN_INPUTS)
        (out / "prospects.bin").write_bytes(packed(prospects.numbers()))

    click.echo(f"judge: {_JUDGE_STAGE.rounds * share:,.0f} rounds")
    judges = untrained(random)
    for pace, rounds in _JUDGE_STAGE.shortened(share).paces():
        for play in (duels, crowds):
            play.team.train_judges(judges, play.practice(), pace, rounds // 2)
    save(judges, out, "judge", ALL_INPUTS)


if __name__ == "__main__":
    main()
