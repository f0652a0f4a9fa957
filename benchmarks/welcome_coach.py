"""How fair and how sharp Welcome's coach is, as Markdown tables.

python -m benchmarks.welcome_coach --seed S [--games N]
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

import click
from msgspec.structs import replace

from delvebot import Decision, Setup
from delvebot._records.chance import RecordingChance
from delvebot._setup.plugins import Plugins
from delvebot_welcome._coach import verdicts
from delvebot_welcome._coach.coach import WelcomeCoach
from delvebot_welcome._game import Welcome
from delvebot_welcome._odds.survival import chance_after
from delvebot_welcome._rules.state import Phase, State
from delvebot_welcome._rules.view import View

GAME = Welcome()
COACH = WelcomeCoach()
COMPUTERS = Plugins.installed().computers(GAME.id)
LEVELS = ("easy", "normal", "hard")


class Turn(NamedTuple):
    state: State
    move: str


class Played(NamedTuple):
    turns: list[Turn]
    winner: int


def play(levels: Sequence[str], random: Random, begun: Sequence[Turn] = ()) -> Played:
    """A whole game, or the rest of one that has `begun`."""
    chance = RecordingChance(random, [])
    turns = list(begun)
    if begun:
        last = begun[-1]
        state = GAME.apply(last.state, last.state.turn, last.move, chance).state
    else:
        options: dict[str, str | bool] = {"adventurer": "random", "first-draw-in": False}
        state = GAME.start(Setup(len(levels), options), chance).state
    while (winner := state.winner) is None:
        seat = state.turn
        choose = COMPUTERS[levels[seat]].choose
        move = choose(GAME.view(state, seat), GAME.moves(state, seat), random)
        turns.append(Turn(state, move))
        state = GAME.apply(state, seat, move, chance).state
    return Played(turns, winner)


def decisions_of(turns: Sequence[Turn], seat: int) -> list[Decision[View]]:
    return [
        Decision(number, GAME.view(state, seat), GAME.moves(state, seat), move)
        for number, (state, move) in enumerate(turns)
        if state.turn == seat
    ]


# Each blunder is told by the exact odds of survival, and by nothing that the coach is made of.


def deadly_draw(view: View, _moves: Sequence[str]) -> str | None:
    """Stays in, though the dungeon already kills nine times in ten."""
    return "draw" if view.phase is Phase.BID and chance_after(view, "pass") <= 0.1 else None


def timid_pass(view: View, _moves: Sequence[str]) -> str | None:
    """Hands the last rival a run that would be nine tenths safe even with one more monster."""
    is_duel = view.phase is Phase.BID and len(view.bidders) == 2
    return "pass" if is_duel and chance_after(view, "draw") >= 0.9 else None


def reckless_placing(view: View, moves: Sequence[str]) -> str | None:
    """Places a card so as to lose 50 points of survival. At times that is a sound trap."""
    return _worst(view, moves, 0.5) if view.phase is Phase.PLACE else None


def wrong_name(view: View, moves: Sequence[str]) -> str | None:
    """Names a monster for the blade so as to lose 25 points of survival."""
    return _worst(view, moves, 0.25) if view.phase is Phase.NAME else None


def wrong_clash(view: View, moves: Sequence[str]) -> str | None:
    """Wastes the axe or Polymorph, or fails to use it, so as to lose 25 points of survival."""
    return _worst(view, moves, 0.25) if view.phase is Phase.FIGHT else None


def _worst(view: View, moves: Sequence[str], least_loss: float) -> str | None:
    survivals = {move: chance_after(view, move) for move in moves}
    worst = min(moves, key=survivals.__getitem__)
    return worst if max(survivals.values()) - survivals[worst] >= least_loss else None


Blunder = Callable[[View, Sequence[str]], str | None]
BLUNDERS: list[Blunder] = [deadly_draw, timid_pass, reckless_placing, wrong_name, wrong_clash]


def plant(blunder: Blunder, played: Played, random: Random) -> list[Turn] | None:
    """The game up to a blunder, put in place of another move at any turn that allows it."""
    numbers = random.sample(range(len(played.turns)), len(played.turns))
    for number in numbers:
        state, made = played.turns[number]
        move = blunder(GAME.view(state, state.turn), GAME.moves(state, state.turn))
        if move and move != made:
            return [*played.turns[:number], Turn(state, move)]
    return None


def found_blunders(games: Sequence[Played], random: Random) -> dict[str, Counter[str]]:
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for blunder in BLUNDERS:
        tally = tallies[blunder.__name__.replace("_", " ")]
        for played in games:
            if not (begun := plant(blunder, played, random)):
                continue
            state = begun[-1].state
            spoilt = play(["hard"] * state.seats, random, begun)
            costliest = verdicts.costliest(decisions_of(spoilt.turns, state.turn))
            named = [verdict.decision.number for verdict in costliest]
            tally["games"] += 1
            tally["named"] += len(begun) - 1 in named
            tally["first"] += len(begun) - 1 in named[:1]
            tally["wins lost"] += (played.winner == state.turn) - (spoilt.winner == state.turn)
    return tallies


def disguised(state: State, random: Random) -> State:
    """With every card that the mover has not seen dealt afresh."""
    dungeon = [place for place, bid in enumerate(state.bids) if bid.tile is None]
    face_down = dungeon[: len(GAME.view(state, None).face_down)]
    hidden = [
        place
        for place, bid in enumerate(state.bids)
        if bid.seat != state.turn and (bid.tile or place in face_down)
    ]
    cards = [*state.deck, *(state.bids[place].monster for place in hidden)]
    random.shuffle(cards)
    bids = list(state.bids)
    for place in hidden:
        bids[place] = replace(bids[place], monster=cards.pop())
    run = state.run
    if run:
        facing = run.ahead[: len(run.ahead) - len(face_down)]
        run = replace(run, ahead=(*facing, *(bids[place].monster for place in face_down[::-1])))
    return replace(state, deck=tuple(cards), bids=tuple(bids), run=run)


def is_unmoved_by_hidden_cards(played: Played, seat: int, random: Random) -> bool:
    twins = [Turn(disguised(state, random), move) for state, move in played.turns]
    return COACH.review(decisions_of(twins, seat)) == COACH.review(decisions_of(played.turns, seat))


def level_row(level: str, games: Sequence[Played]) -> list[object]:
    """The level has the first seat, among `hard` rivals."""
    reviews = [decisions_of(played.turns, 0) for played in games]
    mistakes = [[*filter(None, map(verdicts.mistake, decisions))] for decisions in reviews]
    losses = [
        -100 * sum(verdict.gain for verdict in found) / len(decisions)
        for found, decisions in zip(mistakes, reviews, strict=True)
    ]
    return [
        f"`{level}`",
        percent(sum(map(len, mistakes)), sum(map(len, reviews))),
        percent(sum(map(bool, mistakes)), len(games)),
        f"{fmean(losses):.2f} ± {1.96 * stdev(losses) / sqrt(len(losses)):.2f}",
        percent(sum(verdicts.best(decisions) is not None for decisions in reviews), len(games)),
    ]


def noise_row(games: Sequence[Played]) -> list[object]:
    """`hard`'s mixed moves should be worth the same, so a gap between two is mostly error."""
    decisions = (each for game in games for each in decisions_of(game.turns, 0))
    compared = map(verdicts.beside_hard, decisions)
    gaps = [-100 * each.gain for each in compared if each.other != each.decision.move]
    cuts = quantiles(gaps, n=100)
    return [len(gaps), *(f"{cuts[centile - 1]:.1f}" for centile in (50, 95, 99))]


def blunder_rows(tallies: dict[str, Counter[str]]) -> Iterator[list[object]]:
    total: Counter[str] = Counter()
    for tally in tallies.values():
        total.update(tally)
    for kind, tally in (*tallies.items(), ("all", total)):
        shares = (percent(tally[what], tally["games"]) for what in ("named", "first", "wins lost"))
        yield [kind, tally["games"], *shares]


def percent(part: int, whole: int) -> str:
    return f"{100 * part / whole:.1f}" if whole else ""


def show(headings: str, rows: Sequence[Sequence[object]]) -> None:
    click.echo(f"| Players | {headings} |")
    click.echo("|---" * len(rows[0]) + "|")
    for row in rows:
        click.echo(f"| {' | '.join(map(str, row))} |")
    click.echo()


@click.command()
@click.option("--seed", required=True)
@click.option("--games", type=click.IntRange(min=10), default=60, show_default=True)
def main(seed: str, games: int) -> None:
    rows: dict[str, list[list[object]]] = defaultdict(list)
    for seats in GAME.seats:
        random = Random(f"{seed}/{seats}")
        played = {
            level: [play([level, *["hard"] * (seats - 1)], random) for _game in range(games)]
            for level in LEVELS
        }
        same = sum(is_unmoved_by_hidden_cards(each, 0, random) for each in played["easy"])
        rows["hidden"].append([seats, games, same])
        rows["noise"].append([seats, *noise_row(played["hard"])])
        rows["levels"] += ([seats, *level_row(level, played[level])] for level in LEVELS)
        tallies = found_blunders(played["hard"], random)
        rows["blunders"] += ([seats, *row] for row in blunder_rows(tallies))
    show("Reviews | The same with other hidden cards", rows["hidden"])
    show("Blunder | Games | Named, % | As the costliest, % | Wins lost, points", rows["blunders"])
    show(
        "Level | Decisions faulted, % | Games with a fault, % | Points lost a decision"
        " | Praised, %",
        rows["levels"],
    )
    show("Less likely moves of `hard` | Median gap, points | 95th | 99th", rows["noise"])


if __name__ == "__main__":
    main()
