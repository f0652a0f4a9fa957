"""Trains a new player against one computer, and measures how often it wins.

python -m training.welcome.best_response [--against hard|search]
"""

import click

from benchmarks.welcome_strength import COMPUTERS, interval, play
from delvebot import Computer
from delvebot_welcome._computer.policy import Policy, trained
from delvebot_welcome._game import Welcome
from training.welcome.arena import SEARCH, Learner, Rival, Schedule, fixed
from training.welcome.library import library

_SCHEDULE = Schedule(rates=(2e-3, 5e-5), temperatures=(0.05, 0.005))
_FIRST_ROUNDS = 250_000
_LEAST_GAIN = 0.005
_BEST_MOVE_ONLY = 1.0
"""A cutoff. Against a rival that does not adapt, mixing gains nothing."""


def respond(rival: Rival, most_stages: int, trials: int) -> Learner:
    """Trains in stages, each twice as long as the last, until one gains under half a point."""
    learner = Learner(trained())  # It knows the game, and has only its rival left to learn.
    best = 0.0
    for stage in range(most_stages):
        rounds = _FIRST_ROUNDS << stage
        learner.train([rival], rounds, _SCHEDULE)
        wins = learner.win_rate(rival, trials, _BEST_MOVE_ONLY, first_draw_in=False)
        click.echo(f"After {rounds:,} more rounds: {wins:.1%} of {trials:,} simulated games")
        if wins < best + _LEAST_GAIN:
            return learner
        best = wins
    click.echo("It was still improving.")
    return learner


@click.command(help=__doc__)
@click.option("--against", type=click.Choice(["hard", "search"]), default="hard", show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--most-stages", type=click.IntRange(1, 12), default=8, show_default=True)
@click.option("--trials", type=click.IntRange(min=1), default=30_000, help="Simulated games.")
@click.option("--games", type=click.IntRange(min=2), default=2000, help="Real games.")
def main(against: str, seed: int, most_stages: int, trials: int, games: int) -> None:
    library().seed(seed)
    rival = SEARCH if against == "search" else fixed(trained())
    learner = respond(rival, most_stages, trials)
    variant = learner.win_rate(rival, trials, _BEST_MOVE_ONLY, first_draw_in=True)
    click.echo(f"With first-draw-in: {variant:.1%} of {trials:,} simulated games")
    response = Policy(learner.packed(), _BEST_MOVE_ONLY)
    COMPUTERS["response"] = Computer(Welcome.id, "response", response.choose)
    wins = play(f"response,{against}", games, str(seed)).wins
    click.echo(f"In {games:,} real games: {wins / games:.1%} ({interval(wins, games)})")


if __name__ == "__main__":
    main()
