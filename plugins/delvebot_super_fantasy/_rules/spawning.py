"""New monsters, from portals and from bosses (22)."""

from copy import copy
from string import ascii_lowercase

from delvebot_super_fantasy._content.kinds import MonsterKind
from delvebot_super_fantasy._content.mission import MOST_MONSTERS, Facing, Sort
from delvebot_super_fantasy._grid import Square, Squares, first, fitting
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.facts import Spawned
from delvebot_super_fantasy._rules.play import Play
from delvebot_super_fantasy._rules.state import Monster, State


def spawn(play: Play) -> None:
    state = play.state
    for portal in state.things:
        if portal.sort is not Sort.PORTAL or portal.done:
            continue
        if any(hero.body & portal.body for hero in state.standing):
            play.note(Spawned(portal, None, None))
        else:
            fate = play.fate()
            play.note(Spawned(portal, fate, bring(state, portal.spawns.get(fate), portal.body)))


def bring(state: State, kind_id: str | None, onto: Squares) -> Monster | None:
    """The newcomer as it arrives. None if there is no room, or no figure of that kind is left."""
    if kind_id is None or len(state.monsters) >= MOST_MONSTERS:
        return None
    kind = state.content.monsters[kind_id]
    free = onto & Dungeon(state).free
    places = fitting(free) if kind.big else free
    if not places or sum(other.kind.id == kind.id for other in state.monsters) >= kind.figures:
        return None
    return copy(place(state, kind, first(places), Facing.SOUTH))


def place(state: State, kind: MonsterKind, at: Square, facing: Facing) -> Monster:
    """Letters go round, so that a slain monster's letter is not at once another's."""
    taken = {monster.letter for monster in state.monsters}
    while (letter := ascii_lowercase[state.letters_used % MOST_MONSTERS]) in taken:
        state.letters_used += 1
    state.letters_used += 1
    state.monsters.append(Monster(letter, kind, at, facing, kind.hearts))
    return state.monsters[-1]
