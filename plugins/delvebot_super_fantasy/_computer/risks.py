"""What the Monster Phase would cost a hero, on any square and with any number of shields."""

from functools import cache, lru_cache, reduce
from operator import or_

from delvebot_super_fantasy._computer.outlook import Outlook
from delvebot_super_fantasy._computer.plans import Values
from delvebot_super_fantasy._content.kinds import Attribute, Trick
from delvebot_super_fantasy._grid import Square, Squares, flooded
from delvebot_super_fantasy._rules.state import Hero, Monster, State

# Worth is in dice.
_HEART = 0.6
_WALK_BACK = 6.0
_ROUND_A_HERO = 5.0
_SAFER_A_HEART = 0.4  # What each heart leaves of the risk of a fall.
_LEFT_TO_FRIENDS = 0.75  # What is left of the danger for each friend near who has yet to play.


class Risk:
    """Which monsters could attack the hero on a square, and what that would cost."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._hunting = [
            (monster, self._hunting_ground(monster))
            for monster in outlook.state.monsters
            if not monster.stunned
        ]
        self.hunted = reduce(or_, (squares for _monster, squares in self._hunting), 0)
        near = flooded(outlook.around[:6])
        helpers = sum(not h.has_played and bool(h.body & near) for h in outlook.state.standing)
        self._weight = _LEFT_TO_FRIENDS ** min(helpers, 2) * (outlook.state.rounds_left > 1)

    def attackers(self, at: Square) -> list[Monster]:
        return [monster for monster, squares in self._hunting if squares >> at & 1]

    def shielded(self, attackers: list[Monster]) -> Values:
        """The worth of ending the turn with each number of dice."""
        hero = self.outlook.hero
        held = self.outlook.turn.dice
        return _shielded(
            tuple(monster.kind.attack for monster in attackers),
            hero.value(Attribute.DEFENCE),
            range(hero.shields, hero.shields + held + 1),
            hero.hearts + hero.armour - hero.poison,
            self._weight * _fall(self.outlook.state),
        )

    def _hunting_ground(self, monster: Monster) -> Squares:
        """Where the hero would be this monster's prey. A sleeper hunts only in its own room."""
        outlook = self.outlook
        kind = monster.kind
        dungeon = outlook.dungeon
        hero = outlook.hero
        terrain = dungeon.terrain
        friends = dungeon.heroes & ~hero.body
        most = kind.speed + kind.reach
        rings = terrain.steps.flood(monster.body, dungeon.ground, most=most, until=friends)
        rivals = [other for other in outlook.state.standing if other.body & friends & rings[-1]]
        if any((other.hearts, other.seat) < (hero.hearts, hero.seat) for other in rivals):
            rings.pop()
        squares = flooded(rings) | (dungeon.zone(monster) if kind.trick is Trick.SWEEP else 0)
        if monster in outlook.active:
            return squares
        return squares & sum(terrain.rooms[room] for room in terrain.rooms_at(monster.body))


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
        -sum(chance * cost for chance, cost in zip(wounds(attacks, defence, n), costs, strict=True))
        for n in shields
    )
