"""Random play of every mission and party: nothing crashes, sticks or breaks, and it replays."""

from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from delvebot._records.record import read_record, replay
from delvebot._records.simulation import play_out
from delvebot_super_fantasy import _game
from delvebot_super_fantasy._content import library as shipped
from delvebot_super_fantasy._missions.catalogue import RANDOM, SHIPPED
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.state import State, Whereabouts
from tests.super_fantasy.rules.table import GAME

MISSIONS = (*SHIPPED, RANDOM)
DIFFICULTIES = ("normal", "heroic", "epic")
MOST_MOVES = 10_000
LONGEST_MOVE = 40
# Fewer of what leads nowhere, so that heroes get far into a dungeon.
WEIGHTS = {"end": 0.2, "drop": 0.1, "focus": 0.2, "stow": 0.3, "walk": 3, "use": 5, "attack": 5}


class VerbFirst:
    """Picks a verb and then a move, so that a verb with few moves is played too."""

    level = "random"
    described = False

    def choose(self, _view, moves, random):
        verbs = sorted({move.split()[0] for move in moves})
        [verb] = random.choices(verbs, [WEIGHTS.get(verb, 1) for verb in verbs])
        return random.choice([move for move in moves if move.split()[0] == verb])


class Refereed(_game.SuperFantasy):
    made = 0

    def moves(self, state, seat):
        moves = super().moves(state, seat)
        assert len(set(moves)) == len(moves) > 0
        assert max(len(move.encode()) for move in moves) <= LONGEST_MOVE
        return moves

    def apply(self, state, seat, move, chance):
        self.made += 1
        assert self.made < MOST_MOVES
        before = msgspec.msgpack.encode(state)
        step = super().apply(state, seat, move, chance)
        assert msgspec.msgpack.encode(state) == before
        state = step.state
        if not step.free:
            assert msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=State) == state
        awaited = self.awaited(state)
        assert bool(awaited) == (self.winners(state) is None)
        assert all(self.moves(state, other) for other in awaited[1:])
        check_map(state)
        check_heroes(state)
        return step


def check_map(state):
    taken, ground = 0, Dungeon(state).ground
    for figure in (*state.standing, *state.monsters):
        assert not figure.body & (taken | ~ground)
        assert 0 < figure.hearts <= figure.kind.hearts
        taken |= figure.body
    assert len({monster.letter for monster in state.monsters}) == len(state.monsters)
    for kind, count in Counter(monster.kind.id for monster in state.monsters).items():
        assert count <= state.content.monsters[kind].figures
    assert 0 <= state.rounds_left <= state.content.rounds
    assert state.awake.isdisjoint(state.stirred)


def check_heroes(state):
    for hero in state.heroes:
        assert (hero.hearts == 0) == (hero.whereabouts is Whereabouts.DOWN)
        assert len(hero.equipped) <= 3
        assert len(hero.backpack) <= 2
        assert 0 <= hero.armour <= 3
        assert min(hero.shields, hero.poison, hero.extra_dice) >= 0
        assert 0 <= hero.improvements <= hero.room_to_improve
        assert all(0 <= t.charge <= t.cost and 1 <= t.level <= 3 for t in hero.tracks)
    if state.turn:
        assert state.turn.dice >= 0
        assert state.heroes[state.turn.seat].on_map
    held = [item.id for hero in state.heroes for item in hero.equipped + hero.backpack if item.pile]
    brought = Counter(item for hero in state.heroes for item in hero.kind.items)
    for item, count in Counter(sum(state.piles.values(), tuple(held))).items():
        assert count <= state.content.items[item].copies + brought[item]


def played(game, mission, party, seed):
    options = {"mission": mission, "difficulty": DIFFICULTIES[(party + seed) % 3]}
    state, record = play_out(game, [VerbFirst()] * party, options, f"{mission} {party} {seed}")
    return state, read_record(msgspec.json.decode(msgspec.json.encode(record)))


@pytest.mark.parametrize(
    "party", [1, 4, *(pytest.param(size, marks=pytest.mark.slow) for size in (2, 3, 5, 6))]
)
@pytest.mark.parametrize("mission", MISSIONS)
@pytest.mark.parametrize(
    "seeds", [range(1), pytest.param(range(1, 13), marks=pytest.mark.slow)], ids=["one", "many"]
)
def test_random_play_keeps_every_invariant_and_replays(mission, party, seeds):
    for seed in seeds:
        state, record = played(Refereed(), mission, party, seed)
        assert state.result
        assert replay(record, {GAME.id: GAME}) == state


@pytest.mark.parametrize("mission", [SHIPPED[1], RANDOM])
def test_a_record_replays_the_same_after_the_shipped_numbers_change(mission, monkeypatch):
    state, record = played(GAME, mission, 2, seed=0)
    old = shipped.library()
    tuned = replace(
        old,
        heroes=tuple(replace(kind, hearts=kind.hearts + 1) for kind in old.heroes),
        monsters=tuple(replace(kind, speed=1, attack=9) for kind in old.monsters),
        items=tuple(replace(item, bonus=9) for item in old.items),
    )
    monkeypatch.setattr(shipped, "library", lambda: tuned)
    assert played(GAME, mission, 2, seed=0)[0].content != state.content
    assert replay(record, {GAME.id: GAME}) == state
