"""Compiles the simulator, and gives it the game's own equipment."""

import os
import subprocess
from ctypes import CDLL, c_bool, c_double, c_int, c_void_p, memmove, sizeof
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from delvebot_welcome._odds.estimate import kit_of
from delvebot_welcome._rules.cards import EQUIPMENT, Adventurer, Monster

_SOURCE = Path(__file__).parent / "simulator" / "arena.c"
_FLAGS = ["-O3", "-march=native", "-shared", "-fPIC", "-fno-semantic-interposition"]
# Enough to vectorise sums. -ffast-math would also change how the whole process rounds.
_MATH = ["-fassociative-math", "-fno-math-errno", "-fno-signed-zeros", "-fno-trapping-math"]


@cache
def library() -> CDLL:
    with TemporaryDirectory() as folder:
        built = Path(folder) / "simulator.so"
        compiler = os.environ.get("CC", "cc")
        subprocess.run([compiler, *_FLAGS, *_MATH, "-o", built, _SOURCE, "-lm"], check=True)
        loaded = CDLL(str(built))
    loaded.new_arena.restype = c_void_p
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
        tiles = frozenset(tile for place, tile in enumerate(equipment) if left >> place & 1)
        kit = kit_of(adventurer, tiles)
        numbers += [kit.hp, kit.potion, kit.blade, kit.axe, kit.pact]
        numbers += [kit.polymorph, kit.omnipotence]
        numbers += [kit.harm.get(strength, 0) for strength in range(max(Monster) + 1)]
    return numbers
