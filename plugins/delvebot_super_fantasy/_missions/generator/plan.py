"""A floor plan: rooms built on to each other, wall to wall, and the doors between them."""

from itertools import combinations
from typing import NamedTuple

from delvebot_super_fantasy._grid import ROW, Squares, each, square, together
from delvebot_super_fantasy._missions.generator import tuning
from delvebot_super_fantasy._missions.generator.seeded_random import SeededRandom

_TRIES = 200


class Room(NamedTuple):
    """A room's floor, without its walls. `right` and `bottom` are just past it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def floor(self, inset: int = 0) -> Squares:
        row = (1 << self.right - inset) - (1 << self.left + inset)
        return sum(row << y * ROW for y in range(self.top + inset, self.bottom - inset))

    def corners(self, inset: int = 0) -> Squares:
        xs = self.left + inset, self.right - 1 - inset
        ys = self.top + inset, self.bottom - 1 - inset
        return together(square(x, y) for x in xs for y in ys)

    def crowds(self, other: "Room") -> bool:
        """There would be no wall between them."""
        across = self.left <= other.right and other.left <= self.right
        return across and self.top <= other.bottom and other.top <= self.bottom


class Plan(NamedTuple):
    """A dungeon's rooms and doors, before anything is put in them."""

    rooms: list[Room]
    """By the number of doors from the first, which has the entrance."""
    doors: list[Squares]


def draw_plan(random: SeededRandom) -> Plan:
    rooms = _rooms(random)
    doors: dict[tuple[Room, Room], Squares] = {}
    groups = {room: number for number, room in enumerate(rooms)}
    for one, other in random.shuffled(combinations(rooms, 2)):
        places = _door_places(one, other)
        if places and (groups[one] != groups[other] or random.chance(tuning.LOOP_CHANCE)):
            doors[one, other] = random.pick(places[1:-1] or places)
            old = groups[one]
            new = groups[other]
            groups = {room: new if group == old else group for room, group in groups.items()}

    def outward(start: Room) -> list[Room]:
        found = [start]
        for room in found:
            found += (
                other
                for other in rooms
                if other not in found and ((room, other) in doors or (other, room) in doors)
            )
        return found

    # The entrance goes at one end of the dungeon, so that the rest lies ahead.
    return Plan(outward(outward(rooms[0])[-1]), list(doors.values()))


def _rooms(random: SeededRandom) -> list[Room]:
    wanted = random.between(*tuning.ROOMS)
    rooms = [Room(0, 0, random.between(*tuning.ROOM_WIDTH), random.between(*tuning.ROOM_HEIGHT))]
    for _try in range(_TRIES):
        room = _beside(random.pick(rooms), random)
        if any(map(room.crowds, rooms)):
            continue
        whole = _bounds([*rooms, room])
        if whole.width + 2 <= tuning.MAP_SIZE[0] and whole.height + 2 <= tuning.MAP_SIZE[1]:
            rooms.append(room)
            if len(rooms) == wanted:
                break
    whole = _bounds(rooms)
    x, y = 1 - whole.left, 1 - whole.top
    return [Room(left + x, top + y, right + x, bottom + y) for left, top, right, bottom in rooms]


def _beside(room: Room, random: SeededRandom) -> Room:
    """A room that shares enough of a wall with this one for a door."""
    width, height = random.between(*tuning.ROOM_WIDTH), random.between(*tuning.ROOM_HEIGHT)
    if random.chance(0.5):
        left = random.pick((room.left - 1 - width, room.right + 1))
        top = random.between(room.top + 2 - height, room.bottom - 2)
    else:
        left = random.between(room.left + 2 - width, room.right - 2)
        top = random.pick((room.top - 1 - height, room.bottom + 1))
    return Room(left, top, left + width, top + height)


def _bounds(rooms: list[Room]) -> Room:
    lefts, tops, rights, bottoms = zip(*rooms, strict=True)
    return Room(min(lefts), min(tops), max(rights), max(bottoms))


def _door_places(one: Room, other: Room) -> list[Squares]:
    here = one.floor()
    there = other.floor()
    for across, along in ((1, ROW), (ROW, 1)):
        wall = here << across & there >> across | here >> across & there << across
        if wall:
            return [1 << at | 1 << at + along for at in each(wall & wall >> along)]
    return []
