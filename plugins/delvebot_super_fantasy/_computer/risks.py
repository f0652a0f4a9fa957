"""What the Monster Phase would cost a hero, on any square and with any number of shields."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache, reduce
from math import fsum
from operator import or_
from typing import NamedTuple

from delvebot_super_fantasy._computer.odds import attacks_of
from delvebot_super_fantasy._computer.outlook import Outlook
from delvebot_super_fantasy._computer.plans import Values, plus
from delvebot_super_fantasy._content.kinds import Attribute, Trick
from delvebot_super_fantasy._grid import Square, Squares, flooded
from delvebot_super_fantasy._rules.state import Hero, Monster, State

# Worth is in dice.
_HEART = 0.7
_WALK_BACK = 9.0
_ROUND_A_HERO = 6.0
_SAFER_A_HEART = 0.45  # What each heart leaves of the risk of a fall.
_CARE = 1.1  # For a friend's hearts, beside the hero's own.
_READY_SHIELDS = 3  # What a hero who chooses the moment would face a room with.
_LEFT_TO_FRIENDS = 0.75  # What is left of the danger for each friend near who has yet to play.


class _Hunt(NamedTuple):
    """Where the hero would be a monster's prey, and whom it would go for otherwise."""

    monster: Monster
    ground: Squares
    friend: Hero | None


class Risk:
    """Which monsters could attack the hero on a square, and what that would cost."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        hunts = [self._hunt(monster) for monster in outlook.state.monsters if not monster.stunned]
        self._hunts = hunts
        self.hunted = reduce(or_, (hunt.ground for hunt in hunts), 0)
        near = flooded(outlook.around[:6])
        helpers = sum(not h.has_played and bool(h.body & near) for h in outlook.state.standing)
        self._weight = _LEFT_TO_FRIENDS ** min(helpers, 2) * (outlook.state.rounds_left > 1)

    def attackers(self, at: Square) -> list[Monster]:
        return [hunt.monster for hunt in self._hunts if hunt.ground >> at & 1]

    def shielded(self, attackers: list[Monster]) -> Values:
        """The worth of ending the turn with each number of dice."""
        hero = self.outlook.hero
        held = self.outlook.turn.dice
        return self._worth(hero, attackers, range(hero.shields, hero.shields + held + 1))

    def spared(self, monsters: Iterable[Monster]) -> float:
        """What friends are saved if the hero slays these monsters, or draws their blows."""
        letters = {monster.letter for monster in monsters}
        return fsum(self._costs_to_friends.get(letter, 0) for letter in letters)

    def inevitable(self, attackers: list[Monster]) -> float:
        """Sleepers in the way must be faced some time, so waiting outside saves none of this."""
        awake = [monster for monster in attackers if monster in self.outlook.active]
        return self._when_ready(awake) - self._when_ready(attackers)

    def letting_in(self, lurkers: list[Monster]) -> Values:
        """Opening a door on these is best done with dice in hand, to fight or to shield with."""
        return plus(self.shielded(lurkers), -self._when_ready(lurkers))

    @cached_property
    def _costs_to_friends(self) -> dict[str, float]:
        """By the monster's letter. Those that go for one friend share that friend's cost."""
        costs: dict[str, float] = {}
        for friend in self.outlook.state.standing:
            if hunters := [hunt.monster for hunt in self._hunts if hunt.friend is friend]:
                shields = friend.shields if friend.has_played else _READY_SHIELDS
                (worth,) = self._worth(friend, hunters, range(shields, shields + 1))
                costs |= {monster.letter: -_CARE * worth / len(hunters) for monster in hunters}
        return costs

    def _when_ready(self, attackers: list[Monster]) -> float:
        shields = range(_READY_SHIELDS, _READY_SHIELDS + 1)
        return self._worth(self.outlook.hero, attackers, shields)[0]

    def _worth(self, hero: Hero, attackers: list[Monster], shields: range) -> Values:
        return _shielded(
            attacks_of(attackers),
            hero.value(Attribute.DEFENCE),
            shields,
            hero.hearts + hero.armour - hero.poison,
            self._weight * _fall(self.outlook.state),
        )

    def _hunt(self, monster: Monster) -> _Hunt:
        """A sleeper hunts only in its own room."""
        outlook = self.outlook
        kind = monster.kind
        dungeon = outlook.dungeon
        hero = outlook.hero
        terrain = dungeon.terrain
        friends = dungeon.heroes & ~hero.body
        most = kind.speed + kind.reach
        rings = terrain.steps.flood(monster.body, dungeon.ground, most=most, until=friends)
        rivals = [other for other in outlook.state.standing if other.body & friends & rings[-1]]
        friend = min(rivals, key=_frailest_first, default=None)
        if friend and _frailest_first(friend) < _frailest_first(hero):
            rings.pop()
        squares = flooded(rings) | (dungeon.zone(monster) if kind.trick is Trick.SWEEP else 0)
        if monster in outlook.active:
            return _Hunt(monster, squares, friend)
        room = sum(terrain.rooms[room] for room in terrain.rooms_at(monster.body))
        return _Hunt(monster, squares & room, None)


def _frailest_first(hero: Hero) -> tuple[int, int]:
    """How a monster chooses between heroes who are as near (23)."""
    return hero.hearts, hero.seat


def healing_worth(state: State, hero: Hero, hearts: int) -> float:
    """The worth of so many more hearts."""
    now = hero.hearts + hero.armour - hero.poison
    fall = _fall(state)
    return _frailty(now, fall) - _frailty(now + hearts, fall)


@cache
def wounds(attacks: tuple[int, ...], defence: int, shields: int) -> Values:
    """The chances that 0, 1, 2 … of these attacks get past the shields (14)."""
    if not attacks or not shields:
        return (*[0.0] * len(attacks), 1.0)
    attack = attacks[0]
    later = attacks[1:]
    chances = [0.0] * (len(attacks) + 1)
    for face in (1, 2, defence):
        left = later if face >= attack else (attack - face, *later)
        for blows, chance in enumerate(wounds(left, defence, shields - 1)):
            chances[blows] += chance / 3
    return tuple(chances)


def _fall(state: State) -> float:
    """A fall takes a round from the whole party (20), so large parties take more care."""
    return _WALK_BACK + _ROUND_A_HERO * state.seats


def _frailty(hearts: int, fall: float) -> float:
    hearts = max(0, hearts)
    return fall * _SAFER_A_HEART**hearts - _HEART * hearts


@lru_cache(maxsize=4096)
def _shielded(
    attacks: tuple[int, ...], defence: int, shields: range, hearts: int, fall: float
) -> Values:
    costs = [_frailty(hearts - n, fall) - _frailty(hearts, fall) for n in range(len(attacks) + 1)]
    return tuple(
        -fsum(
            chance * cost for chance, cost in zip(wounds(attacks, defence, n), costs, strict=True)
        )
        for n in shields
    )
