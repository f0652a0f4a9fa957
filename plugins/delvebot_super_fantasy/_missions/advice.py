"""What `check` tells an author about a mission that has no mistake."""

from collections.abc import Iterator

from delvebot_super_fantasy._content.library import monster_kinds
from delvebot_super_fantasy._content.mission import Mission
from delvebot_super_fantasy._grid import each, name
from delvebot_super_fantasy._missions.initial_map import InitialMap
from delvebot_super_fantasy._missions.round_limit import rounds_for
from delvebot_super_fantasy._missions.safe_squares import safe_squares


def advice_on(mission: Mission) -> Iterator[str]:
    layout = InitialMap(mission, monster_kinds())
    for monster, squares in safe_squares(layout):
        yield (
            f"⚠ The {monster.kind} at {name(monster.at)} can be shot dead, and never hit back, "
            f"from {', '.join(map(name, each(squares)))}. Give it a way there, or block the sight."
        )
    yield (
        f"Suggested: rounds = {list(rounds_for(layout))}, as a first guess to try with "
        f"delvebot simulate. The file has {list(mission.rounds)}."
    )
