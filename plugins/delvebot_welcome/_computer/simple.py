"""The `easy` and `normal` computer players, which look after their own skins and never bluff."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from delvebot_welcome._odds.survival import chance_after
from delvebot_welcome._rules.state import Phase
from delvebot_welcome._rules.view import View

_FORGETS = 0.5
_MISJUDGES = 0.3
_NERVE = 0.8


def easy(view: View, moves: Sequence[str], random: Random) -> str:
    """A beginner, who forgets their own cards, misjudges the odds and gets cold feet."""
    bids = (replace(bid, monster=None) if random.random() < _FORGETS else bid for bid in view.bids)
    view = replace(view, bids=tuple(bids))

    def feeling(move: str) -> float:
        return chance_after(view, move) + random.uniform(-_MISJUDGES, _MISJUDGES)

    if view.phase is Phase.BID:
        return "pass" if view.face_down and feeling("draw") < _NERVE else "draw"
    return max(moves, key=feeling)


def normal(view: View, moves: Sequence[str], random: Random) -> str:
    if view.phase is Phase.BID:
        return "pass" if chance_after(view, "draw") < 0.5 else "draw"
    chances = {move: chance_after(view, move) for move in moves}
    best = max(chances.values())
    return random.choice([move for move in moves if chances[move] == best])
