"""Finds room for columns, furniture, things and monsters, and keeps every way open."""

from msgspec.structs import replace

from delvebot_super_fantasy._content.kinds import MonsterKind
from delvebot_super_fantasy._content.mission import Facing, Placement, Sign, Sort, Thing
from delvebot_super_fantasy._grid import ROW, Squares, covered, each, first, fitting, grown, square
from delvebot_super_fantasy._missions.generator.plan import Plan, Room
from delvebot_super_fantasy._missions.generator.seeded_random import SeededRandom


class NoRoom(Exception):
    """Something that the mission needs has no room."""


class Furnisher:
    """Puts furniture, things and monsters into a floor plan's rooms.

    No two obstacles touch, and none is in front of a door, so they cannot bar a way.
    """

    def __init__(self, plan: Plan, random: SeededRandom) -> None:
        self.plan = plan
        self.random = random
        self.things: list[Thing] = []
        self.monsters: list[Placement] = []
        doors = sum(plan.doors)
        floor = sum(room.floor() for room in plan.rooms)
        self._signs = {Sign.WALL: grown(floor), Sign.FLOOR: floor, Sign.DOORWAY: doors}
        """Later ones are painted over earlier ones."""
        self._free = floor & ~(doors << 1 | doors >> 1 | doors << ROW | doors >> ROW)
        self._kept_open = grown(doors)

    def entrance(self, room: Room) -> int:
        """It comes with free squares all round it."""
        spot = self._spot(room.floor(inset=1))
        self._free &= ~grown(spot)
        return first(spot)

    def decorate(self, room: Room) -> None:
        random = self.random
        style = random.pick(("rounded", "columns", "table", "shelves"))
        if style == "rounded":
            self._obstruct(Sign.WALL, room.corners())
        elif style == "columns":
            self._obstruct(Sign.COLUMN, room.corners(inset=room.width >= 7 and room.height >= 5))
        elif style == "table" and room.height >= 5 and room.width >= 6:
            middle = room.floor(inset=2)
            if not middle & ~self._unobstructed:
                self._obstruct(Sign.FURNITURE, middle)
        else:
            for _shelf in range(2):
                wall = room.floor() & ~room.floor(inset=1) & self._unobstructed
                if pairs := wall & wall >> 1:
                    self._obstruct(Sign.FURNITURE, 3 << random.pick(list(each(pairs))))

    def litter(self, room: Room) -> None:
        for _heap in range(self.random.between(0, 2)):
            if free := room.floor() & self._free:
                self._paint(Sign.BONES, self._spot(free))

    def put(self, thing: Thing, room: Room) -> None:
        floor = room.floor()
        middle = room.floor(inset=1)
        if thing.sort is Sort.PORTAL:
            body = self._block(floor)
        elif thing.sort in (Sort.TRAP, Sort.OBJECT):
            body = self._spot(middle)
        else:
            body = self._spot(floor & ~middle & self._unobstructed)
            self._kept_open |= grown(body)
        self.things.append(replace(thing, squares=tuple(each(body))))

    def place_monster(self, kind: MonsterKind, room: Room, party: int) -> None:
        body = self._block(room.floor()) if kind.big else self._spot(room.floor())
        self.monsters.append(Placement(kind.id, first(body), self.random.pick(list(Facing)), party))

    def rows(self) -> tuple[str, ...]:
        signs = {at: sign for sign, squares in self._signs.items() for at in each(squares)}
        columns = range(max(room.right for room in self.plan.rooms) + 1)
        return tuple(
            "".join(signs.get(square(x, y), Sign.ROCK) for x in columns)
            for y in range(max(room.bottom for room in self.plan.rooms) + 1)
        )

    @property
    def _unobstructed(self) -> Squares:
        return self._free & ~self._kept_open

    def _obstruct(self, sign: Sign, squares: Squares) -> None:
        squares &= self._unobstructed
        self._paint(sign, squares)
        self._kept_open |= grown(squares)

    def _paint(self, sign: Sign, squares: Squares) -> None:
        self._free &= ~squares
        self._signs[Sign.FLOOR] &= ~squares
        self._signs[sign] = self._signs.get(sign, 0) | squares

    def _spot(self, among: Squares) -> Squares:
        return self._take(1 << self._any(among & self._free))

    def _block(self, among: Squares) -> Squares:
        return self._take(covered(1 << self._any(fitting(among & self._free))))

    def _any(self, squares: Squares) -> int:
        if not squares:
            raise NoRoom
        return self.random.pick(list(each(squares)))

    def _take(self, body: Squares) -> Squares:
        self._free &= ~body
        return body
