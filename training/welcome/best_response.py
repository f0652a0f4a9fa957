"""Trains a new player against the two-player `hard`, and measures how often it wins.

python -m training.welcome.best_response
"""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from benchmarks.welcome_strength import COMPUTERS, interval, play
from delvebot import Computer
from delvebot_welcome._computer.features import SEEN_INPUTS
from delvebot_welcome._computer.network import packed
from delvebot_welcome._computer.policy import CUTOFF, Policy
from delvebot_welcome._computer.prospects import Prospects
from delvebot_welcome._computer.weights import SHIPPED, Weights
from delvebot_welcome._game import Welcome
from delvebot_welcome._rules.cards import Adventurer
from training.welcome.response import BEST_MOVE_ONLY, Response
from training.welcome.self_play import DUELS
from training.welcome.structures import Student
from training.welcome.team import Stage, Team, adopt_averages, save

_FIRST_STAGE = Stage(1_000_000, rates=(4e-3, 2e-4), temperatures=(0.05, 0.008))
_COUNTED_ROUNDS = 2_000_000


def shipped(job: str, random: Random) -> Team:
    weights = {adventurer: SHIPPED.network(job, adventurer).weights for adventurer in Adventurer}
    return Team({each: Student.starting_from(own) for each, own in weights.items()}, random)


def real_wins(response: Response, games: int, seed: int) -> int:
    """Under the real rules, by way of the files that `Weights` reads."""
    prospects = Prospects(SHIPPED.prospects.numbers())
    for standing in DUELS:
        chances = response.chances[standing, 0]
        prospects.table[standing] = {each: (own, 1 - own) for each, own in chances.items()}
    with TemporaryDirectory() as name:
        folder = Path(name)
        save(response.team.actors, folder, "duel", SEEN_INPUTS)
        (folder / "prospects.bin").write_bytes(packed(prospects.numbers()))
        policy = Policy(Weights(folder), BEST_MOVE_ONLY)
        COMPUTERS["response"] = Computer(Welcome.id, "response", policy.choose)
        return play("response,hard", games, str(seed)).wins


@click.command(help=__doc__)
@click.option("--seed", default=1, show_default=True)
@click.option("--stages", type=click.IntRange(1, 12), default=8, help="Each is twice the last.")
@click.option("--games", type=click.IntRange(min=2), default=2000, help="Real games.")
def main(seed: int, stages: int, games: int) -> None:
    random = Random(seed)
    response = Response(shipped("duel", random), CUTOFF, SHIPPED.prospects, random)
    for number in range(stages):
        stage = _FIRST_STAGE._replace(rounds=_FIRST_STAGE.rounds << number)
        for pace, rounds in stage.paces():
            response.train(pace, rounds)
        adopt_averages(response.team.actors)
        response.update_chances(_COUNTED_ROUNDS, remembered=0)
        plain, variant = response.win_rate(False), response.win_rate(True)
        click.echo(
            f"{stage.rounds:,} more rounds: {plain:.1%}, or {variant:.1%} with first-draw-in"
        )
    wins = real_wins(response, games, seed)
    click.echo(f"In {games:,} real games: {wins / games:.1%} ({interval(wins, games)})")


if __name__ == "__main__":
    main()
