"""Plays batches of games as `delvebot simulate` does, and counts what happens in them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from multiprocessing.pool import Pool
from statistics import mean
from typing import NamedTuple

import click

from benchmarks.super_fantasy.handicaps import HANDICAPS
from benchmarks.super_fantasy.players import computers, with_hero
from delvebot import Chance, Setup, Step
from delvebot._records.simulation import play_out
from delvebot_super_fantasy._content.mission import Goal
from delvebot_super_fantasy._game import SuperFantasy
from delvebot_super_fantasy._missions.catalogue import RANDOM, SHIPPED
from delvebot_super_fantasy._rules.facts import Fact, Struck, Wounded
from delvebot_super_fantasy._rules.state import Monster, State

MISSIONS = (*SHIPPED, RANDOM)
LATER_MISSIONS = MISSIONS[1:]


class Cell(NamedTuple):
    """Who plays what."""

    level: str
    difficulty: str
    mission: str
    party: int
    hero: str = ""
    """Chosen for the player, if given."""
    without: str = ""
    """One of `HANDICAPS`."""


class Outcome(NamedTuple):
    """One game."""

    won: bool
    moves: int
    rounds: int
    limit: int
    level: int
    verbs: Counter[str]
    damage: int
    attack_damage: int
    boss_attacks: int | None
    """Its blows, whether they were stopped or not. None if the mission has no boss."""


class _Counted(SuperFantasy):
    """One game, perhaps with a handicap, that keeps a tally."""

    def __init__(self, without: str) -> None:
        self.without = without
        self.verbs = Counter[str]()
        self.damage = 0
        self.attack_damage = 0
        self.boss_attacks = 0

    def start(self, setup: Setup, chance: Chance) -> Step[State, Fact]:
        step = super().start(setup, chance)
        if self.without:
            HANDICAPS[self.without](step.state)
        return step

    def apply(self, state: State, seat: int, move: str, chance: Chance) -> Step[State, Fact]:
        step = super().apply(state, seat, move, chance)
        verb = move.split()[0]
        kept_dice = verb == "end" and state.turn and state.turn.dice
        self.verbs["defend" if kept_dice else verb] += 1
        hearts = {monster.letter: monster.hearts for monster in state.monsters}
        for event in step.events:
            match event.fact:
                case Wounded(Monster(letter=letter), damage, _, cause):
                    taken = min(damage, hearts.get(letter, damage))
                    self.damage += taken
                    self.attack_damage += taken * (verb == "attack" and cause == "blow")
                case Struck(monster) if monster.kind.trick:
                    self.boss_attacks += 1
        return step


def play(cell: Cell, seed: str) -> Outcome:
    game = _Counted(cell.without)
    computer = computers()[cell.level]
    seats = [with_hero(computer, cell.hero) if cell.hero else computer] * cell.party
    options = {"mission": cell.mission, "difficulty": cell.difficulty}
    state, record = play_out(game, seats, options, seed)
    return Outcome(
        won=bool(game.winners(state)),
        moves=len(record.moves),
        rounds=state.round,
        limit=state.content.rounds,
        level=state.level,
        verbs=game.verbs,
        damage=game.damage,
        attack_damage=game.attack_damage,
        boss_attacks=game.boss_attacks if Goal.BOSS in state.content.mission.goals else None,
    )


def batch(pool: Pool, cell: Cell, seed: str, games: int) -> list[Outcome]:
    return pool.starmap(play, [(cell, f"{seed}/{number}") for number in range(games)], chunksize=2)


def percent_won(outcomes: Iterable[Outcome]) -> float:
    return 100 * mean(outcome.won for outcome in outcomes)


def with_interval(outcomes: Sequence[Outcome]) -> str:
    """The percentage won, and the half width of its 95% interval."""
    won = percent_won(outcomes)
    return f"{won:.1f} ± {1.96 * sqrt(won * (100 - won) / len(outcomes)):.1f}"


def show(title: str, heads: Sequence[str], rows: dict[str, list[str]]) -> None:
    """A Markdown table."""
    lines = [heads, ["---", *["---:"] * (len(heads) - 1)]]
    lines += [[name, *cells] for name, cells in rows.items()]
    click.echo(f"### {title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines))
