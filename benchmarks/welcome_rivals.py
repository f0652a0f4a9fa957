"""Rivals for Welcome's `hard`. It has trained against no trap, and not against `released`."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from delvebot_welcome._computer.simple import normal
from delvebot_welcome._odds.survival import chance_after
from delvebot_welcome._rules.cards import BLADES, HP_BONUS, Monster, Tile
from delvebot_welcome._rules.hero import beaten_by
from delvebot_welcome._rules.state import Phase
from delvebot_welcome._rules.view import View

Chooser = Callable[[View, Sequence[str], Random], str]

_RELEASE = "23a6717"
_PLUGIN = "plugins/delvebot_welcome"


def always_adds(view: View, moves: Sequence[str], random: Random) -> str:
    return "add" if view.phase is Phase.PLACE else normal(view, moves, random)


def always_strips(view: View, moves: Sequence[str], random: Random) -> str:
    """Gives up the tile that it misses least."""
    return normal(view, [move for move in moves if move != "add"], random)


def passes_early(view: View, moves: Sequence[str], random: Random) -> str:
    """Draws twice a round at most."""
    if view.phase is Phase.BID and _own_bids(view) >= 2:
        return "pass"
    return normal(view, moves, random)


def trap(view: View, moves: Sequence[str], random: Random) -> str:
    """Hides a 5 or more, strips what answers it, and passes once the dungeon is likely to kill."""
    if view.phase is Phase.CHOOSE:
        return "choose warrior"
    if not view.held:
        return normal(view, moves, random)
    hidden = sorted(card for card in view.face_down if card and card >= Monster.GOLEM)
    counters = [tile for card in reversed(hidden) if (tile := beaten_by(view.hero, card))]
    counters += view.hero.tiles & {*BLADES, Tile.FIRE_AXE, Tile.POLYMORPH}
    if view.held < Monster.GOLEM and hidden and counters:
        return f"discard {counters[0].id}"
    return "add"


def armour_trap(view: View, moves: Sequence[str], random: Random) -> str:
    """Adds whatever hurts, throws away armour with the rest, and passes as `normal` does."""
    if not view.held:
        return normal(view, moves, random)
    armour = sorted(view.hero.tiles & HP_BONUS.keys(), key=HP_BONUS.__getitem__)
    if armour and beaten_by(view.hero, view.held):
        return f"discard {armour[-1].id}"
    return "add"


def poisoner(view: View, moves: Sequence[str], random: Random) -> str:
    """Makes the dungeon as deadly as it can with two cards, and then leaves it to the others."""
    if view.phase is Phase.PLACE:
        return min(moves, key=lambda move: (chance_after(view, move), move != "add"))
    return passes_early(view, moves, random)


def released(view: View, moves: Sequence[str], random: Random) -> str:
    """`hard` as it was last released: networks for two players, and a search for more."""
    return _released_hard()(view, moves, random)


def _own_bids(view: View) -> int:
    return sum(bid.seat == view.turn for bid in view.bids)


@cache
def _released_hard() -> Chooser:
    """Its own modules come from git, and play by today's rules."""
    folder = TemporaryDirectory()
    listed = _git(
        "ls-tree", "-r", "--name-only", _RELEASE, f"{_PLUGIN}/_computer", f"{_PLUGIN}/_odds"
    )
    for name in listed.decode().splitlines():
        content = _git("show", f"{_RELEASE}:{name}")
        for part in (b"._computer", b"._odds"):
            content = content.replace(b"delvebot_welcome" + part, b"released_welcome" + part)
        path = Path(folder.name, "released_welcome", Path(name).relative_to(_PLUGIN))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    with folder:
        sys.path.append(folder.name)
        import_module("released_welcome._computer.policy").trained()
        hard: Chooser = import_module("released_welcome._computer.hard").hard
    return hard


def _git(*arguments: str) -> bytes:
    return subprocess.check_output(["git", *arguments], cwd=Path(__file__).parent.parent)
