"""A mixed strategy for two players, whose weights `training/welcome` makes."""

from array import array
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import exp
from random import Random
from struct import iter_unpack

from delvebot_welcome._computer import network
from delvebot_welcome._computer.features import SCORE_PAIRS, active_inputs, score_pair
from delvebot_welcome._computer.simple import normal
from delvebot_welcome._odds.survival import unseen_cards
from delvebot_welcome._rules.cards import EQUIPMENT, Adventurer, Monster
from delvebot_welcome._rules.hero import beaten_by
from delvebot_welcome._rules.state import Phase
from delvebot_welcome._rules.view import View

WEIGHTS_FILE = files(__package__) / "policy.bin"
CUTOFF = 0.1
"""Training keeps every move alive. Play drops one that is under this share of the likeliest."""


class Policy:
    """A network for each adventurer, and a table of which adventurer to choose."""

    def __init__(self, packed: bytes, cutoff: float = CUTOFF) -> None:
        """`packed` holds the networks and then the table, as little-endian 16-bit floats."""
        numbers = array("f", (number for (number,) in iter_unpack("<e", packed)))
        self.cutoff = cutoff
        self.networks = {
            adventurer: numbers[place * network.WEIGHTS : (place + 1) * network.WEIGHTS]
            for place, adventurer in enumerate(Adventurer)
        }
        self.prospects = numbers[len(Adventurer) * network.WEIGHTS :]
        """The chooser's chance of winning, by first-draw-in, the scores and the adventurer."""

    def choose(self, view: View, moves: Sequence[str], random: Random) -> str:
        if view.phase is Phase.FIGHT:
            return normal(view, moves, random)
        if view.phase is Phase.CHOOSE:
            return f"choose {self._adventurer(view).id}"
        shares = self.shares(view, moves)
        return random.choices(list(shares), list(shares.values()))[0]

    def shares(self, view: View, moves: Sequence[str]) -> dict[str, float]:
        """How often it makes each bid, placing or naming that it makes at all."""
        adventurer = view.hero.adventurer
        outputs = network.outputs(self.networks[adventurer], active_inputs(view))
        liking = dict(zip(output_moves(adventurer), outputs, strict=False))
        if view.phase is Phase.NAME:
            moves = _useful_names(view) or moves
        highest = max(liking[move] for move in moves)
        weights = {move: exp(liking[move] - highest) for move in moves}
        kept = {move: weight for move, weight in weights.items() if weight >= self.cutoff}
        return {move: weight / sum(kept.values()) for move, weight in kept.items()}

    def _adventurer(self, view: View) -> Adventurer:
        start = (view.first_draw_in * SCORE_PAIRS + score_pair(view)) * len(Adventurer)
        prospects = self.prospects[start : start + len(Adventurer)]
        return list(Adventurer)[prospects.index(max(prospects))]


@cache
def trained() -> Policy:
    return Policy(WEIGHTS_FILE.read_bytes())


def output_moves(adventurer: Adventurer) -> list[str]:
    """The move that each of a network's outputs stands for. Any further outputs are unused."""
    discards = [f"discard {tile.id}" for tile in EQUIPMENT[adventurer]]
    return ["draw", "pass", "add", *discards, *(f"name {kind.id}" for kind in Monster)]


def _useful_names(view: View) -> list[str]:
    """Of the kinds that may be in the dungeon, those that nothing else beats."""
    possible = {*view.face_down, *(unseen_cards(view) if None in view.face_down else ())}
    threats = [kind for kind in Monster if kind in possible and not beaten_by(view.hero, kind)]
    return [f"name {kind.id}" for kind in threats]
