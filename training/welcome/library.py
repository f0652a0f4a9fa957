"""Compiles the simulator, and gives it the game's own equipment."""

import os
import subprocess
from ctypes import CDLL, c_bool, c_double, c_int, memmove, sizeof
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from delvebot_welcome._computer.features import ALL_INPUTS, harms
from delvebot_welcome._computer.network import FIRST, OUTPUTS, SECOND
from delvebot_welcome._rules.cards import EQUIPMENT, OWN_HP, Adventurer, Monster, Tile
from delvebot_welcome._rules.hero import equip

_SOURCE = Path(__file__).parent / "simulator" / "simulator.c"
_FLAGS = ["-O3", "-march=native", "-shared", "-fPIC", "-fno-semantic-interposition"]
# Enough to vectorise sums. -ffast-math would also change how the whole process rounds.
_MATH = ["-fassociative-math", "-fno-math-errno", "-fno-signed-zeros", "-fno-trapping-math"]
_SIZES = [
    f"-DINPUTS={ALL_INPUTS}",
    f"-DFIRST={FIRST}",
    f"-DSECOND={SECOND}",
    f"-DOUTPUTS={OUTPUTS}",
]
_SPECIAL_TILES = (Tile.FIRE_AXE, Tile.DEMONIC_PACT, Tile.POLYMORPH, Tile.OMNIPOTENCE)


@cache
def library() -> CDLL:
    with TemporaryDirectory() as folder:
        built = Path(folder) / "simulator.so"
        compiler = os.environ.get("CC", "cc")
        options = [*_FLAGS, *_MATH, *_SIZES]
        subprocess.run([compiler, *options, "-o", built, _SOURCE, "-lm"], check=True)
        loaded = CDLL(str(built))
    loaded.chance_after.restype = c_double
    loaded.run_survives.restype = c_bool
    numbers = [number for adventurer in Adventurer for number in _kits(adventurer)]
    table = c_int * len(numbers)
    memmove(table.in_dll(loaded, "kits"), table(*numbers), sizeof(table))
    return loaded


def _kits(adventurer: Adventurer) -> list[int]:
    """The fields of a `Kit` in `hero.h`, for each set of tiles."""
    equipment = EQUIPMENT[adventurer]
    numbers = []
    for left in range(1 << len(equipment)):
        tiles = [tile for place, tile in enumerate(equipment) if left >> place & 1]
        hero = equip(adventurer, tiles)
        potion = OWN_HP[adventurer] if Tile.HEALING_POTION in tiles else 0
        harm = {int(kind): points for kind, points in harms(hero).items()}
        numbers += [hero.hp, potion, hero.blade is not None]
        numbers += [tile in tiles for tile in _SPECIAL_TILES]
        numbers += [harm.get(strength, 0) for strength in range(max(Monster) + 1)]
    return numbers
