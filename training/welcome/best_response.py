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

_SCHEDULE = Schedule(rates=(4e-3, 2e-4), temperatures=(0.05, 0.008))
_LEAST_GAIN = 0.005
_BEST_MOVE_ONLY = 1.0
"""A cutoff. Against a rival that does not adapt, mixing gains nothing."""


def respond(rival: Rival, first_rounds: int, most_stages: int, trials: int) -> Policy:
    """Trains in stages, each twice as long as the last, until one gains under half a point."""
    learner = Learner(trained())  # It knows the game, and has only its rival left to learn.
    results: dict[float, Policy] = {}
    for stage in range(most_stages):
        rounds = first_rounds << stage
        learner.train([rival], rounds, _SCHEDULE)
        wins = learner.win_rate(rival, trials, _BEST_MOVE_ONLY, first_draw_in=False)
        click.echo(f"After {rounds:,} more rounds: {wins:.1%} of {trials:,} simulated games")
        gain = wins - max(results, default=0)
        results[wins] = Policy(learner.packed(), _BEST_MOVE_ONLY)
        if gain < _LEAST_GAIN:
            break
    else:
        click.echo("It was still improving.")
    return results[max(results)]


@click.command(help=__doc__)
@click.option("--against", type=click.Choice(["hard", "search"]), default="hard", show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--rounds", type=click.IntRange(min=1), default=1_000_000, help="In the first stage.")
@click.option("--most-stages", type=click.IntRange(1, 12), default=8, show_default=True)
@click.option("--trials", type=click.IntRange(min=1), default=100_000, help="Simulated games.")
@click.option("--games", type=click.IntRange(min=2), default=2000, help="Real games.")
def main(against: str, seed: int, rounds: int, most_stages: int, trials: int, games: int) -> None:
    library().seed(seed)
    rival = SEARCH if against == "search" else fixed(trained())
    response = respond(rival, rounds, most_stages, trials)
    variant = Learner(response).win_rate(rival, trials, _BEST_MOVE_ONLY, first_draw_in=True)
    click.echo(f"With first-draw-in: {variant:.1%} of {trials:,} simulated games")
    COMPUTERS["response"] = Computer(Welcome.id, "response", response.choose)
    wins = play(f"response,{against}", games, str(seed)).wins
    click.echo(f"In {games:,} real games: {wins / games:.1%} ({interval(wins, games)})")


if __name__ == "__main__":
    main()
