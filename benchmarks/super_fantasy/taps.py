"""The fewest taps in a chat, page turns included, that make the very moves that `hard` makes.

python -m benchmarks.super_fantasy.taps --seed S [--games N] [--records FOLDER]

A plan counts only where it makes exactly the recorded moves: both of its own, or the first alone
where that roll stops it. Moves that only pick a hero or take the turn cost taps, but are left out
of the share on the first page, which they would flatter.
"""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeAlias

import click
import msgspec

from benchmarks.super_fantasy.games import MISSIONS, show
from benchmarks.super_fantasy.players import computers
from delvebot import Screen
from delvebot._model.buttons import split_plan
from delvebot._records.record import Record, steps_of
from delvebot._records.simulation import play_out
from delvebot._tables.routes import opens_page, page_opened_by
from delvebot_super_fantasy._game import SuperFantasy
from delvebot_super_fantasy._rules.state import State

GAME = SuperFantasy()

Board: TypeAlias = Callable[[State, str], Screen]


class Party(NamedTuple):
    """The first seats are people's, and the rest computers'."""

    people: int
    heroes: int


PARTIES = {
    "1 hero": Party(1, 1),
    "2 people": Party(2, 2),
    "4 people": Party(4, 4),
    "1 person, 3 computers": Party(1, 4),
}


@dataclass(frozen=True, order=True)
class Tally:
    """What some of people's moves take."""

    taps: int = 0
    behind_a_page: int = 0
    """Of the moves `in_turns`, those whose button is not on the first page."""
    in_turns: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.taps + other.taps,
            self.behind_a_page + other.behind_a_page,
            self.in_turns + other.in_turns,
        )

    @property
    def percent_on_first_page(self) -> float:
        return 100 - 100 * self.behind_a_page / self.in_turns


def recorded(mission: str, heroes: int, seed: str, folder: Path | None = None) -> Record:
    """A game of `hard`'s. One that the folder has is not played again."""
    file = folder and folder / f"{mission}-{heroes}-{seed}.json"
    if file and file.exists():
        return msgspec.json.decode(file.read_bytes(), type=Record)
    options = {"mission": mission, "difficulty": "normal"}
    _state, record = play_out(GAME, [computers()["hard"]] * heroes, options, f"{mission} {seed}")
    if file:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(msgspec.json.encode(record))
    return record


def tally(record: Record, people: int, board: Board) -> Tally:
    states = [step.state for step in steps_of(record, {GAME.id: GAME})]
    from_here = {len(record.moves): Tally()}
    for number, (seat, move) in reversed(list(enumerate(record.moves))):
        state = states[number]
        if seat >= people or _is_made_by_the_table(state, seat, move, people):
            from_here[number] = from_here[number + 1]
            continue
        ways = []
        for taps, second in _buttons(board, state, move):
            made = _moves_made(record, states, number, second)
            if made:
                in_turns = made if state.turn else 0
                ways.append(Tally(taps, in_turns * (taps > 1), in_turns) + from_here[number + made])
        from_here[number] = min(ways)
    return from_here[0]


def _is_made_by_the_table(state: State, seat: int, move: str, people: int) -> bool:
    awaited_people = [each for each in GAME.awaited(state) if each < people]
    return awaited_people == [seat] and GAME.claim(state, seat) == move


def _buttons(board: Board, state: State, move: str) -> Iterator[tuple[int, str]]:
    """The taps for each choice that begins with the move, up to its own, and any second move."""
    pages = deque([("", 1)])
    seen = {""}
    while pages:
        page, taps = pages.popleft()
        is_found = False
        for choice in (choice for row in board(state, page).choices for choice in row):
            first, second = split_plan(choice.move)
            if first == move:
                is_found |= not second
                yield taps, second
            elif opens_page(choice) and (following := page_opened_by(choice)) not in seen:
                seen.add(following)
                if _may_have(following, move):
                    pages.append((following, taps + 1))
        if is_found:
            return


def _may_have(page: str, move: str) -> bool:
    """A page about one action, item or monster has only moves that name it."""
    _kind, *about = page.split()
    return all(word.isdigit() or word in move.split() for word in about)


def _moves_made(record: Record, states: list[State], number: int, second: str) -> int:
    """By a choice that begins with this move of the record: 0 if it would make another."""
    seat, first = record.moves[number]
    before, after = states[number : number + 2]
    is_legal = second and second in GAME.moves(after, seat)
    if not (is_legal and GAME.plan_holds(before, first, after, second)):
        return 1
    return 2 if record.moves[number + 1] == (seat, second) else 0


@click.command(help=__doc__)
@click.option("--seed", required=True)
@click.option("--games", type=click.IntRange(min=1), default=4, help="A mission and party.")
@click.option("--records", type=click.Path(file_okay=False, path_type=Path), help="Keeps games.")
def main(*, seed: str, games: int, records: Path | None) -> None:
    seeds = [f"{seed}-{number}" for number in range(games)]
    played = {
        heroes: [recorded(mission, heroes, each, records) for mission in MISSIONS for each in seeds]
        for heroes in {party.heroes for party in PARTIES.values()}
    }
    for title, board in (("Buttons", GAME.board), ("Numbered lines", GAME.brief_board)):
        rows = {}
        for name, (people, heroes) in PARTIES.items():
            total = sum((tally(record, people, board) for record in played[heroes]), Tally())
            figures = total.in_turns, total.taps
            rows[name] = [
                *(f"{figure / len(played[heroes]):.1f}" for figure in figures),
                f"{total.percent_on_first_page:.1f}",
            ]
        show(title, ["Party", "Moves in turns", "Taps a mission", "% on the first page"], rows)


if __name__ == "__main__":
    main()
