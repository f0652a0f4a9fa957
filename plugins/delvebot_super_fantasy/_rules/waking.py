"""Sleeping rooms, and what wakes them (21)."""

from collections.abc import Iterable

from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.facts import Alarm, Startled
from delvebot_super_fantasy._rules.play import Play


def wake_rooms(play: Play) -> None:
    state = play.state
    if not (state.stirred or state.noises):
        return
    dungeon = Dungeon(state)
    terrain = dungeon.terrain
    wake(play, dungeon, state.stirred)
    in_earshot: set[int] = set()
    for noise in state.noises:
        room = sum(terrain.rooms[number] for number in terrain.rooms_at(1 << noise))
        in_earshot |= terrain.joined_to(room or 1 << noise)
    for number in sorted(in_earshot - state.awake):
        if sleepers := tuple(dungeon.monsters_on(terrain.rooms[number])):
            fate = play.fate()
            if woke := any(monster.kind.alarm is fate for monster in sleepers):
                state.awake |= {number}
            play.note(Alarm(sleepers, woke, fate))
    state.noises = ()


def crash(play: Play, rooms: frozenset[int]) -> None:
    """A door or a wall is broken, or a trap goes off (9, 16)."""
    state = play.state
    if not state.content.house.crashes_wake_at_once:
        play.stir(rooms)
        return
    dungeon = Dungeon(state)
    squares = sum(dungeon.terrain.rooms[number] for number in rooms)
    if sleepers := tuple(filter(dungeon.asleep, dungeon.monsters_on(squares))):
        play.note(Startled(sleepers))
    state.awake |= rooms
    state.stirred -= rooms


def wake(play: Play, dungeon: Dungeon, rooms: Iterable[int]) -> None:
    state = play.state
    for number in sorted(set(rooms) - state.awake):
        state.awake |= {number}
        if sleepers := tuple(dungeon.monsters_on(dungeon.terrain.rooms[number])):
            play.note(Alarm(sleepers, woke=True))
    state.stirred -= state.awake
