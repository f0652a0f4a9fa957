"""A mission's map before the game begins, with every door taken to be open."""

from collections.abc import Mapping

from delvebot_super_fantasy._content.kinds import MonsterKind
from delvebot_super_fantasy._content.mission import (
    MOST_HEROES,
    Goal,
    Mission,
    Placement,
    Sort,
    Thing,
)
from delvebot_super_fantasy._grid import ROW, Squares, covered
from delvebot_super_fantasy._rules.terrain import Terrain

SORT_FOR = {
    Goal.LEVERS: Sort.LEVER,
    Goal.PORTALS: Sort.PORTAL,
    Goal.FETCH: Sort.OBJECT,
    Goal.ESCAPE: Sort.EXIT,
}


class InitialMap:
    """Answers what stands where in a mission, and where a party can walk."""

    def __init__(self, mission: Mission, kinds: Mapping[str, MonsterKind]) -> None:
        self.mission = mission
        self.kinds = kinds
        self.terrain = Terrain(mission.map, 0, 0)

    def all(self, sort: Sort, party: int = MOST_HEROES) -> list[Thing]:
        return [one for one in self.mission.things if one.sort is sort and one.party <= party]

    def monsters(self, party: int) -> list[Placement]:
        return [monster for monster in self.mission.monsters if monster.party <= party]

    def body(self, monster: Placement) -> Squares:
        return covered(1 << monster.at) if self.kinds[monster.kind].big else 1 << monster.at

    def passable(self, party: int) -> Squares:
        """Doors, barrels and monsters can all be put out of the way."""
        chests = sum(chest.body for chest in self.all(Sort.CHEST, party))
        return self.terrain.floor & ~(self.terrain.columns | self.terrain.furniture | chests)

    @property
    def thin_walls(self) -> Squares:
        """Those that can be knocked down, and then walked through."""
        floor = self.passable(1) & ~self.terrain.gaps
        return self.terrain.walls & (floor << 1 & floor >> 1 | floor << ROW & floor >> ROW)

    def targets(self, goal: Goal, party: int) -> list[tuple[str, Squares]]:
        """What the goal is met with, and where it is."""
        if goal in SORT_FOR:
            return [(thing.sort, thing.body) for thing in self.all(SORT_FOR[goal], party)]
        return [
            (monster.kind, self.body(monster))
            for monster in self.monsters(party)
            if goal is Goal.CLEAR or self.kinds[monster.kind].trick
        ]
