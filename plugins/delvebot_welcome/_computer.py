"""The `normal` computer player, which looks after its own skin and never bluffs."""

from collections.abc import Sequence
from random import Random

from delvebot_welcome._state import Phase
from delvebot_welcome._survival import chance_after
from delvebot_welcome._view import View


def normal(view: View, moves: Sequence[str], random: Random) -> str:
    if view.phase is Phase.BID:
        return "pass" if chance_after(view, "draw") < 0.5 else "draw"
    chances = {move: chance_after(view, move) for move in moves}
    best = max(chances.values())
    return random.choice([move for move in moves if chances[move] == best])
