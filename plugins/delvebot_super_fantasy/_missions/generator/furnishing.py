"""Finds room for things and monsters in a floor plan."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from delvebot_super_fantasy._content.kinds import MonsterKind
from delvebot_super_fantasy._content.mission import Facing, Placement, Sign, Sort, Thing
from delvebot_super_fantasy._grid import (
    Squares,
    Steps,
    covered,
    each,
    first,
    fitting,
    flooded,
    grown,
    orthogonal,
    square,
    xy,
)
from delvebot_super_fantasy._missions.generator.plan import NoRoom, Plan
from delvebot_super_fantasy._missions.generator.rooms import BIG_POST, POST, Room
from delvebot_super_fantasy._missions.generator.seeded_random import SeededRandom


class Furnisher:
    """Puts things and monsters into a floor plan's rooms."""

    def __init__(self, plan: Plan, random: SeededRandom) -> None:
        self.plan = plan
        self.random = random
        self.things: list[Thing] = []
        self.monsters: list[Placement] = []
        doors = sum(plan.doors)
        self._floor = sum(room.floor for room in plan.rooms)
        self._signs = {
            Sign.WALL: grown(self._floor),
            Sign.FLOOR: self._floor,
            **{
                sign: sum(room.marked(sign) for room in plan.rooms)
                for sign in (Sign.BONES, Sign.COLUMN, Sign.FURNITURE)
            },
            Sign.DOORWAY: doors,
        }
        """Later ones are painted over earlier ones."""
        obstacles = self._signs[Sign.COLUMN] | self._signs[Sign.FURNITURE]
        self._free = self._floor & ~obstacles & ~orthogonal(doors)
        self._open = self._floor & ~obstacles | doors

    def entrance(self, room: Room) -> int:
        """It comes with free squares all round it."""
        spot = self._spot(room.middle)
        self._free &= ~grown(spot)
        return first(spot)

    def litter(self, room: Room) -> None:
        for _heap in range(self.random.between(0, 2)):
            if free := room.floor & self._free:
                self._signs[Sign.BONES] |= self._spot(free)

    def put(self, thing: Thing, room: Room, wanted: Squares = 0) -> None:
        """On a `wanted` square, if one is free."""
        if thing.sort is Sort.PORTAL:
            body = self._block(room.bare)
        elif thing.sort in (Sort.TRAP, Sort.OBJECT):
            body = self._spot(wanted, room.middle & room.bare, room.bare)
        elif thing.sort in (Sort.LEVER, Sort.EXIT):
            by_a_wall = room.bare & ~room.middle
            body = self._spot(by_a_wall & ~grown(self._signs[Sign.DOORWAY], 2), by_a_wall)
        else:
            body = self._obstacle(room.bare & ~room.middle)
        self.things.append(replace(thing, squares=tuple(each(body))))

    def post(self, kinds: Sequence[MonsterKind], room: Room, party: int) -> None:
        """One monster, of any of these kinds that has a figure left."""
        placed = Counter(monster.kind for monster in self.monsters)
        left = [kind for kind in kinds if placed[kind.id] < kind.figures]
        if not left:
            return
        kind = self.random.pick(left)
        if kind.big:
            body = self._block(room.marked(BIG_POST))
        else:
            body = self._spot(room.marked(BIG_POST if kind.trick else POST), room.bare)
        self.monsters.append(Placement(kind.id, first(body), self.random.pick(list(Facing)), party))

    def rows(self) -> tuple[str, ...]:
        signs = {at: sign for sign, squares in self._signs.items() for at in each(squares)}
        right, bottom = map(max, zip(*map(xy, signs), strict=True))
        return tuple(
            "".join(signs.get(square(x, y), Sign.ROCK) for x in range(right + 1))
            for y in range(bottom + 1)
        )

    def _spot(self, *choices: Squares) -> Squares:
        """From the first choice that has a free square."""
        among = next((free for squares in choices if (free := squares & self._free)), 0)
        return self._take(1 << self._any(among))

    def _obstacle(self, among: Squares) -> Squares:
        """It narrows no way, so that a big monster can still go wherever it could."""
        before = self._roamed(self._open)
        for at in self.random.shuffled(each(among & self._free)):
            left = self._open & ~(1 << at)
            if covered(self._roamed(left)) == covered(before) & left:
                self._open = left
                return self._take(1 << at)
        raise NoRoom

    def _roamed(self, ground: Squares) -> Squares:
        lair = fitting(self.plan.lair.marked(BIG_POST))
        return flooded(Steps(fitting(ground)).flood(lair))

    def _block(self, among: Squares) -> Squares:
        return self._take(covered(1 << self._any(fitting(among & self._free))))

    def _any(self, squares: Squares) -> int:
        if not squares:
            raise NoRoom
        return self.random.pick(list(each(squares)))

    def _take(self, body: Squares) -> Squares:
        self._free &= ~body
        return body
