"""What a picture shows, as it waits in a chat's queue. A later release must still read these."""

from typing import TypeAlias

import msgspec

from delvebot_welcome._rules.cards import Adventurer, Monster, Tile
from delvebot_welcome._rules.facts import Ran
from delvebot_welcome._rules.state import Clash, Score, winner_by
from delvebot_welcome._rules.view import View


class RunScene(msgspec.Struct, frozen=True, array_like=True, tag="run"):
    """One run. `tiles` and `hp` are those at the door, and `score` the runner's afterwards."""

    runner: int
    adventurer: Adventurer
    tiles: tuple[Tile, ...]
    hp: int
    clashes: tuple[Clash, ...]
    never_met: tuple[Monster, ...]
    survived: bool
    score: Score


class Round(msgspec.Struct, frozen=True, array_like=True):
    """`added` has, for each seat, the monsters that it put into the dungeon."""

    adventurer: Adventurer
    added: tuple[tuple[Monster, ...], ...]
    runner: int
    survived: bool


class ResultScene(msgspec.Struct, frozen=True, array_like=True, tag="result"):
    """A finished game."""

    winner: int
    scores: tuple[Score, ...]
    rounds: tuple[Round, ...]


Scene: TypeAlias = RunScene | ResultScene

_decoder = msgspec.json.Decoder(Scene)


def of_run(ran: Ran) -> RunScene:
    return RunScene(
        runner=ran.result.runner,
        adventurer=ran.entered.adventurer,
        tiles=tuple(sorted(ran.entered.tiles)),
        hp=ran.entered.hp,
        clashes=ran.run.clashes,
        never_met=ran.run.ahead,
        survived=ran.result.survived,
        score=ran.score,
    )


def of_result(view: View) -> ResultScene:
    winner = winner_by(view.scores)
    assert winner is not None
    rounds = []
    for result in view.results:
        dungeon = [bid for bid in result.bids if bid.tile is None]
        seats = range(len(view.scores))
        added = tuple(tuple(bid.monster for bid in dungeon if bid.seat == seat) for seat in seats)
        rounds.append(Round(result.adventurer, added, result.runner, result.survived))
    return ResultScene(winner, view.scores, tuple(rounds))


def encode(scene: Scene) -> bytes:
    """As one line, so that scenes can be joined end to end."""
    return msgspec.json.encode(scene) + b"\n"


def decode(joined: bytes) -> list[Scene]:
    return _decoder.decode_lines(joined)
