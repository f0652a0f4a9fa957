"""The map as it is at one moment: what blocks, who sleeps, and who can reach whom."""

from delvebot_super_fantasy._content.mission import Facing, Sort, Thing
from delvebot_super_fantasy._grid import Square, Squares, grown, rectangle, steps_to, xy
from delvebot_super_fantasy._rules.state import Hero, Monster, State
from delvebot_super_fantasy._rules.terrain import squares_of, terrain

_UNDERFOOT = (Sort.LEVER, Sort.OBJECT, Sort.PORTAL, Sort.EXIT)


class Dungeon:
    """A state's map with its figures. It is out of date once anything in that state moves."""

    def __init__(self, state: State) -> None:
        self.state = state
        shut = clutter = self.traps = 0
        for thing in state.things:
            if thing.sort is Sort.CHEST or (thing.sort is Sort.BARREL and not thing.done):
                clutter |= 1 << thing.at
            elif thing.sort is Sort.DOOR and not thing.done:
                shut |= thing.body
            elif thing.sort is Sort.TRAP and not thing.done:
                self.traps |= thing.body
        self.terrain = terrain(state.content.mission.map, shut, state.breached)
        self.obstacles = clutter | self.terrain.columns | self.terrain.furniture
        self.ground = self.terrain.steps.ground & ~self.obstacles
        """Where a figure could stand."""
        self.find_figures()

    def find_figures(self) -> None:
        """Brings it up to date, if only figures have changed."""
        state = self.state
        self.heroes = sum(hero.body for hero in state.standing)
        self.monsters = sum(monster.body for monster in state.monsters)
        self.free = self.ground & ~self.heroes & ~self.monsters
        self.zones = self.terrain.touching(self.monsters)

    def zone(self, monster: Monster) -> Squares:
        return self.terrain.touching(monster.body)

    def pinning(self, hero: Hero) -> list[Monster]:
        """The monsters in whose zones a hero stands."""
        return self.monsters_on(self.terrain.touching(hero.body))

    def monsters_on(self, squares: Squares) -> list[Monster]:
        """In the order of their appearance."""
        if not squares & self.monsters:
            return []
        return [monster for monster in self.state.monsters if monster.body & squares]

    def in_range(self, squares: Squares, most: int) -> Squares:
        return self.terrain.in_range(squares, most)

    def firing_spots(self, monster: Monster, reach: int) -> Squares:
        """The squares from which a weapon reaches a monster without standing next to it."""
        body = monster.body
        return self.terrain.sight(body) & grown(body, reach) & ~grown(body)

    def beside(self, target: Thing | Hero | Monster) -> Squares:
        """The squares from which a hero can deal with a thing or a figure."""
        on_too = isinstance(target, Thing) and target.sort in _UNDERFOOT
        return self.terrain.touching(target.body) | (target.body if on_too else 0)

    def asleep(self, monster: Monster) -> bool:
        body = monster.body
        awake = squares_of(self.terrain, self.state.awake)
        return bool(body & self.terrain.inside) and not body & awake

    def threats(self, rings: list[Squares]) -> list[Monster]:
        """Those that could attack the middle of these rings in the next Monster Phase, roughly."""
        found = []
        for monster in self.state.monsters:
            near = steps_to(rings[: monster.kind.speed + monster.kind.reach + 1], monster.body)
            stirred = self.terrain.rooms_at(monster.body) & self.state.stirred
            if near and (stirred or not self.asleep(monster)):
                found.append(monster)
        return found


def is_behind(at: Square, monster: Monster) -> bool:
    return bool(behind(monster) >> at & 1)


def behind(monster: Monster) -> Squares:
    """Of the squares that touch a monster, 3 are behind a small one and 4 behind a big one (13)."""
    (left, top) = xy(monster.at)
    size = 1 + monster.kind.big
    match monster.facing:
        case Facing.NORTH:
            return rectangle(top=top + size)
        case Facing.SOUTH:
            return rectangle(bottom=top)
        case Facing.WEST:
            return rectangle(left=left + size)
        case Facing.EAST:
            return rectangle(right=left)


def facing_toward(at: Square, monster: Monster) -> Facing:
    (x, y) = xy(at)
    (left, top) = xy(monster.at)
    across = 2 * (x - left) - monster.kind.big
    down = 2 * (y - top) - monster.kind.big
    if abs(across) > abs(down):
        return Facing.EAST if across > 0 else Facing.WEST
    return Facing.SOUTH if down > 0 else Facing.NORTH
