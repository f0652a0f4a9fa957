"""`delvebot simulate`."""

import json
import secrets
from collections import Counter
from statistics import median_low

import click

from delvebot._cli.startup import find_game, load_plugins
from delvebot._records.simulation import play_out
from delvebot._words.options import parse_options, settle_options


@click.command()
@click.argument("name", metavar="GAME")
@click.option("--seats", required=True, help="A computer level for each seat: normal,random.")
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True)
@click.option("--seed", help="The same seed gives the same games.")
@click.option("--option", "pairs", multiple=True, metavar="KEY=VALUE", help="A game's option.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def simulate(
    name: str, seats: str, games: int, seed: str | None, pairs: tuple[str, ...], *, as_json: bool
) -> None:
    """Let computer players play each other, and count their wins, rounds and losses."""
    plugins = load_plugins()
    game = find_game(plugins, name)
    known = plugins.computers(game.id)
    levels = seats.lower().replace(",", " ").split()
    if unknown := [level for level in levels if level not in known]:
        raise click.ClickException(f"There is no level {unknown[0]!r}. Try {', '.join(known)}.")
    if len(levels) not in game.seats:
        wanted = f"{game.seats[0]} to {game.seats[-1]}"
        raise click.ClickException(f"{game.id} takes {wanted} seats, not {len(levels)}.")
    options = settle_options(game.options, parse_options(game.options, " ".join(pairs)))
    seed = seed or str(secrets.randbelow(10**6))

    wins = [0] * len(levels)
    rounds: list[int] = []
    losses = Counter[str]()
    for number in range(games):
        state, _record = play_out(
            game, [known[level] for level in levels], options, f"{seed}/{number}"
        )
        winners = game.winners(state) or ()
        for seat in winners:
            wins[seat] += 1
        summary = game.summary(state)
        if winners and isinstance(played := summary.get("rounds"), int):
            rounds.append(played)
        if cause := summary.get("loss"):
            losses[str(cause)] += 1

    if as_json:
        result = {"games": games, "wins": wins, "seats": levels, "seed": seed}
        click.echo(json.dumps({**result, "rounds": sorted(rounds), "losses": losses}))
        return
    click.echo(f"{game.id}: {games} games, seed {seed}")
    for seat, (level, won) in enumerate(zip(levels, wins, strict=True)):
        click.echo(f"seat {seat}  {level:<8}{won:>6} wins {won / games:>7.1%}")
    if rounds:
        click.echo(f"Rounds in a win: {min(rounds)} to {max(rounds)}, median {median_low(rounds)}")
    for cause, count in losses.most_common():
        click.echo(f"{count:>6} lost: {cause}")
