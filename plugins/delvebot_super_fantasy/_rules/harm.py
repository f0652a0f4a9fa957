"""Damage, statuses and traps, and what follows from them."""

from delvebot_super_fantasy._content.kinds import Harm
from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._grid import each
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.facts import (
    Afflicted,
    Cause,
    Figure,
    Gained,
    Levelled,
    Sprung,
    Wounded,
)
from delvebot_super_fantasy._rules.play import Play
from delvebot_super_fantasy._rules.state import Hero, Monster, Result, Whereabouts
from delvebot_super_fantasy._rules.waking import crash


def wound(play: Play, figure: Figure, damage: int, cause: Cause = "blow") -> None:
    figure.hearts = max(0, figure.hearts - damage)
    play.note(Wounded(figure, damage, figure.hearts, cause))
    if isinstance(figure, Monster):
        _make_noise(play, figure)
        if not figure.hearts:
            _slay(play, figure)
    elif not figure.hearts:
        _fall(play, figure)


def heal(play: Play, figure: Figure, hearts: int) -> None:
    if healed := min(hearts, figure.kind.hearts - figure.hearts):
        figure.hearts += healed
        play.note(Gained(figure, "hearts", healed))


def afflict(play: Play, figure: Figure, harm: Harm, tokens: int = 1) -> None:
    if not figure.hearts or (harm is Harm.STUN and isinstance(figure, Monster) and figure.wary):
        return
    if harm is Harm.WOUND:
        wound(play, figure, tokens, "trap")
        return
    if harm is Harm.POISON:
        figure.poison += tokens
    else:
        figure.stunned = True
    play.note(Afflicted(figure, harm))


def spring(play: Play, hero: Hero, thing: Thing) -> Thing:
    """Fire a thing's trap, if it has one. It fires once (16)."""
    if thing.trap is None:
        return thing
    play.note(Sprung(hero, thing))
    house = play.state.content.house
    afflict(play, hero, thing.trap, house.trap_damage)
    if house.crashes_wake_at_once:
        crash(play, rooms_at_trap(Dungeon(play.state), thing))
    return play.alter(thing, trap=None, done=thing.sort is Sort.TRAP)


def rooms_at_trap(dungeon: Dungeon, thing: Thing) -> frozenset[int]:
    """Its own room, or those on both sides of a door."""
    terrain = dungeon.terrain
    return terrain.rooms_at(thing.body) or terrain.joined_to(thing.body)


def _make_noise(play: Play, monster: Monster) -> None:
    """Damage wakes the victim's room, and may be heard next door (21)."""
    state = play.state
    play.stir(Dungeon(state).terrain.rooms_at(monster.body))
    state.noises += tuple(at for at in each(monster.body) if at not in state.noises)


def _slay(play: Play, monster: Monster) -> None:
    """Kills fill one track, and at each level every hero improves an ability (18)."""
    state = play.state
    before = state.level
    state.monsters.remove(monster)
    state.experience += monster.kind.experience
    for level in range(before + 1, state.level + 1):
        if learners := [hero for hero in state.heroes if hero.improvements < hero.room_to_improve]:
            play.note(Levelled(level))
        for hero in learners:
            hero.improvements += 1


def _fall(play: Play, hero: Hero) -> None:
    """The hero leaves the map, and the party loses a round (20)."""
    state = play.state
    hero.whereabouts = Whereabouts.DOWN
    hero.shields = 0
    hero.poison = 0
    hero.stunned = False
    state.rounds_left = max(0, state.rounds_left - 1)
    if state.seats > 1 and all(other.whereabouts is Whereabouts.DOWN for other in state.heroes):
        state.result = Result.WIPED_OUT
    elif not state.rounds_left:
        state.result = Result.OUT_OF_TIME
