"""Searches for the quickest win by a lone hero who only charges and fires abilities, on epic.

The hero may also use items and deal with the mission's things, but never walks, attacks or opens
anything with dice. Luck is all theirs: every die shows its best face, and no blow gets through.

python -m benchmarks.super_fantasy.rushes [--dungeons N] [--width W] [FILE ...]
"""

from collections.abc import Iterable, Iterator, Sequence
from multiprocessing import Pool
from pathlib import Path
from typing import TypeVar

import click
import msgspec

from benchmarks.super_fantasy.games import show
from delvebot_super_fantasy._content.library import assemble, library
from delvebot_super_fantasy._content.mission import Mission, Sort
from delvebot_super_fantasy._missions.catalogue import SHIPPED, missions
from delvebot_super_fantasy._missions.generator import generate
from delvebot_super_fantasy._missions.reader import read
from delvebot_super_fantasy._missions.source import load
from delvebot_super_fantasy._rules import moves, opening, quest
from delvebot_super_fantasy._rules.dice import FACES, STAR
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import Monster, Result, State

T = TypeVar("T", bound=int | str)

_ALLOWED = ("use", "pull", "take", "seal", "escape", "improve", "stow", "drop", "end")
_ENDLESS_ARMOUR = 99
_PATIENCE = 3
"""The rounds without progress after which a hero counts as stuck."""

# What is left to do, in steps.
_GOAL = 50
_HEART = 3
_SHUT_DOOR = 1


class _Luck:
    """Every action die shows this face."""

    def __init__(self, face: int) -> None:
        self.face = face

    def pick(self, outcomes: Sequence[T]) -> T:
        return next((each for each in outcomes if each == self.face), outcomes[-1])

    def roll(self, faces: Sequence[T], dice: int) -> list[T]:
        return [self.pick(faces)] * dice

    def shuffle(self, cards: Sequence[T]) -> list[T]:
        return list(cards)


def quickest_win(mission: Mission, hero: str, width: int) -> int | None:
    """The round of the first win that a beam search finds."""
    state = _made(_epic(mission), f"hero {hero}")
    state.heroes[0].armour = _ENDLESS_ARMOUR
    beam = [state]
    work_left: list[int] = []
    while beam:
        work_left.append(_work_left(beam[0])[0])
        if len(work_left) > _PATIENCE and work_left[-1] >= work_left[-1 - _PATIENCE]:
            break
        this_round = beam[0].round
        next_round: list[State] = []
        while beam:
            reached = [after for state in beam for after in _successors(state)]
            if any(state.result is Result.WON for state in reached):
                return this_round
            going_on = [state for state in reached if not state.result]
            next_round += (state for state in going_on if state.round > this_round)
            beam = _best((state for state in going_on if state.round == this_round), width)
        beam = _best(next_round, width)
    return None


def limit(mission: Mission) -> int:
    return _epic(mission).rounds_left


def _epic(mission: Mission) -> State:
    return opening.lay_out(assemble(mission, library().difficulties[-1], 1), 1)


def _made(state: State, move: str, face: int = STAR) -> State:
    return moves.make(state, 0, move, _Luck(face)).state


def _cheaply(state: State, offer: Offer) -> State | None:
    """With the fewest dice that can pass, if the hero has so many."""
    assert state.turn
    if not (test := offer.test):
        return _made(state, offer.move())
    for dice, move in enumerate(offer.moves(state.turn.dice), 1):
        if test.odds(dice):
            return _made(state, move, max(FACES, key=test.worth))
    return None


def _successors(state: State) -> Iterator[State]:
    """A charge counts as one step with the use that follows it, or the beam would drop it."""
    for offer in moves.offers(state, 0):
        if offer.verb == "recharge":
            yield from _charged_and_used(state, offer)
        elif offer.verb in _ALLOWED and (after := _cheaply(state, offer)):
            yield after


def _charged_and_used(state: State, recharge: Offer) -> Iterator[State]:
    assert state.turn
    yield _made(state, recharge.moves(state.turn.dice)[-1])
    charged = _cheaply(state, recharge)
    if charged and charged.round == state.round:
        for offer in moves.offers(charged, 0):
            if offer.verb == "use" and offer.words.split()[0] == recharge.words:
                yield _made(charged, offer.move())


def _best(states: Iterable[State], width: int) -> list[State]:
    distinct = {_key(state): state for state in states}
    return sorted(distinct.values(), key=_work_left)[:width]


def _key(state: State) -> bytes:
    done = [thing.done for thing in state.things]
    monsters = [(monster.at, monster.hearts, monster.poison) for monster in state.monsters]
    return msgspec.msgpack.encode((state.heroes, state.turn, done, monsters))


def _work_left(state: State) -> tuple[int, int]:
    """Of two states that are as near to a win, the one with more dice and charge is better."""
    hero = state.heroes[0]
    wanted = [each for goal in quest.open_goals(state) for each in quest.wanted(state, goal)]
    hearts = sum(each.hearts - each.poison for each in wanted if isinstance(each, Monster))
    doors = sum(thing.sort is Sort.DOOR and not thing.done for thing in state.things)
    steps = min((lead.steps for lead in quest.leads(Dungeon(state), hero)), default=0)
    work = _GOAL * len(wanted) + _HEART * hearts + _SHUT_DOOR * doors + steps
    dice = state.turn.dice if state.turn else 0
    return work, -2 * dice - sum(track.charge for track in hero.tracks)


def _row(mission: Mission, width: int) -> list[int | None]:
    return [quickest_win(mission, hero.id, width) for hero in library().heroes]


@click.command(help=__doc__)
@click.option("--dungeons", default=100, show_default=True, help="How many to generate.")
@click.option("--width", default=20, show_default=True, help="Of the beam.")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(dungeons: int, width: int, files: Sequence[Path]) -> None:
    named = [read(load(file), file.stem) for file in files] or [missions()[m] for m in SHIPPED]
    tried = [*named, *map(generate, range(0 if files else dungeons))]
    with Pool() as pool:
        found = pool.starmap(_row, [(mission, width) for mission in tried], chunksize=1)
    rows = {
        mission.id: [str(limit(mission)), *(str(won or "-") for won in wins)]
        for mission, wins in zip(named, found, strict=False)
    }
    heads = ["Mission", "Rounds", *(hero.id for hero in library().heroes)]
    show("The round of the quickest win", heads, rows)
    shares = [
        (won / limit(mission), mission.seed)
        for mission, wins in zip(tried, found, strict=True)
        for won in wins
        if won and mission.seed is not None
    ]
    click.echo(f"Wins in generated dungeons: {len(shares)}")
    for share, seed in sorted(shares)[:3]:
        click.echo(f"  Seed {seed}: in {share:.0%} of its rounds")


if __name__ == "__main__":
    main()
