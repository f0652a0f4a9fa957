"""Rounds and turns: every step that the game takes by itself (1 to 4, 20, 24)."""

from delvebot_super_fantasy._grid import first, nearest
from delvebot_super_fantasy._rules import monsters, opening, quest, spawning, turns, waking
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.facts import Ended, Figure, MonsterPhase, Returned, RoundBegan
from delvebot_super_fantasy._rules.harm import wound
from delvebot_super_fantasy._rules.play import Play
from delvebot_super_fantasy._rules.state import Hero, Result, Whereabouts


def carry_on(play: Play) -> None:
    """Until a player has a choice to make, or the mission is over."""
    state = play.state
    while not _is_over(play):
        if not state.round:
            if not _choose_heroes(play):
                return
        elif state.turn:
            if not turns.take_forced_step(play):
                return
        elif len(waiting := turns.waiting(state)) > 1 and not state.fixed_order:
            return
        elif waiting:
            turns.begin(waiting[0], play)
        else:
            _monster_phase(play)
            if not _is_over(play):
                _end_round(play)
    assert state.result
    state.turn = None
    play.note(Ended(state.result, state.content))


def muster(play: Play) -> None:
    """The steps of the Monster Phase in which fate decides who will act (21, 22)."""
    waking.wake_rooms(play)
    spawning.spawn(play)


def _is_over(play: Play) -> bool:
    state = play.state
    if state.round and not state.result and not quest.open_goals(state):
        state.result = Result.WON
    return state.result is not None


def _choose_heroes(play: Play) -> bool:
    """False if a seat has a choice of heroes."""
    if not (seats := opening.choosing(play.state)):
        _begin_round(play)
    elif len(left := list(opening.offers(play.state, seats[0]))) == 1:
        left[0].do(play)
    else:
        return False
    return True


def _monster_phase(play: Play) -> None:
    play.note(MonsterPhase())
    muster(play)
    monsters.move_and_attack(play)
    _remove_tokens(play)


def _remove_tokens(play: Play) -> None:
    state = play.state
    for hero in state.heroes:
        hero.shields = 0
    figures: list[Figure] = [*state.monsters, *state.standing]
    for figure in figures:
        if figure.poison and not _is_over(play):
            damage = figure.poison
            figure.poison = 0
            wound(play, figure, damage, "poison")


def _end_round(play: Play) -> None:
    play.state.rounds_left -= 1
    if play.state.rounds_left:
        _begin_round(play)
    else:
        play.state.result = Result.OUT_OF_TIME


def _begin_round(play: Play) -> None:
    state = play.state
    state.round += 1
    play.note(RoundBegan(state.round, state.rounds_left))
    for hero in state.heroes:
        hero.has_played = False
        if hero.whereabouts in (Whereabouts.OUTSIDE, Whereabouts.DOWN):
            _enter(play, hero)


def _enter(play: Play, hero: Hero) -> None:
    """On the free square nearest the entrance, healed."""
    state = play.state
    dungeon = Dungeon(play.state)
    rings = dungeon.terrain.steps.flood(1 << state.content.mission.entrance, dungeon.ground)
    if not (places := nearest(rings, dungeon.free & ~dungeon.traps)):
        return
    if hero.whereabouts is Whereabouts.DOWN:
        play.note(Returned(hero))
    hero.at = first(places)
    hero.hearts = hero.kind.hearts
    hero.whereabouts = Whereabouts.ON_MAP
    play.stir(dungeon.terrain.rooms_at(hero.body))
