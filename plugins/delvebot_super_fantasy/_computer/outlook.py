"""How things look to the hero whose turn it is: what threatens, and what to go for."""

from functools import cached_property

from delvebot_super_fantasy._computer import goal_sharing, item_values, odds
from delvebot_super_fantasy._computer.goal_sharing import FAR, steps_along
from delvebot_super_fantasy._content.kinds import Attribute, Trick
from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._grid import Square, Squares, flooded, grown
from delvebot_super_fantasy._rules import quest
from delvebot_super_fantasy._rules.dungeon import Dungeon, is_behind
from delvebot_super_fantasy._rules.items import has_loot
from delvebot_super_fantasy._rules.state import Monster, State, Turn
from delvebot_super_fantasy._rules.walking import Ways

# Worth is in dice: an ordinary use of one die is worth about 1.
_HEART = 3.2
_LAST_HEARTS = 6.0
_MOST_SHIELDS = 3  # A hero who keeps more never gets to win the fight.

# Distances are in steps.
_DETOUR_FOR_SLEEPER = 3
_DETOUR_FOR_FOE = 5
_SUMMONER_FIRST = 5
_LOOT_WITHIN = {Sort.CHEST: 3, Sort.BARREL: 1}
_LOOT_WHEN_SPARE = 3
_NO_LOOT_IN_LAST_ROUNDS = 3
_PINNED = 4
_CLOGGING = 2


class Outlook:
    """What threatens the active hero and what to go for, each worked out when first needed."""

    def __init__(self, state: State, turn: Turn) -> None:
        self.state = state
        self.turn = turn
        self.hero = state.heroes[turn.seat]
        self.dungeon = Dungeon(state)
        self.reach = item_values.best_reach(self.hero)
        self.shoots = self.reach > 1

    @cached_property
    def around(self) -> list[Squares]:
        """The squares 0, 1, 2 … steps from the hero, up to shut doors."""
        return self.dungeon.terrain.steps.flood(self.hero.body, self.dungeon.ground)

    @cached_property
    def active(self) -> list[Monster]:
        """The monsters that are awake, or sure to wake."""
        terrain = self.dungeon.terrain
        state = self.state
        restless = sum(terrain.rooms[room] for room in state.awake | state.stirred)
        return self.dungeon.monsters_on(restless | terrain.gaps)

    @cached_property
    def threats(self) -> list[Monster]:
        """The monsters that will go for this hero, if nobody moves."""
        return [monster for monster in self.active if self._will_attack(monster)]

    @cached_property
    def assignment(self) -> quest.Lead | None:
        return goal_sharing.assignment(self.dungeon, self.hero)

    @cached_property
    def goal(self) -> Thing | Monster | None:
        """One target at a time, so that the hero does not dither between two."""
        if pinning := self.dungeon.pinning(self.hero):
            return min(pinning, key=lambda monster: monster.hearts)
        if (assignment := self.assignment) is None:
            return None
        spots = goal_sharing.spots(self.dungeon, assignment.next)
        at_the_end = isinstance(assignment.wanted, Thing) and assignment.next is assignment.wanted
        if at_the_end and spots & Ways(self.dungeon, self.hero).reachable & ~self.dungeon.zones:
            return self._loot(spots) or assignment.next
        return self._foe(spots) or self._loot(spots) or assignment.next

    @cached_property
    def way(self) -> list[Squares]:
        """The squares by their distance from where the hero can deal with the goal."""
        dungeon = self.dungeon
        goal = self.goal
        spots = goal_sharing.spots(dungeon, goal) if goal else self.hero.body
        if isinstance(goal, Monster) and self.shoots:
            sight = dungeon.firing_spots(goal, self.reach)
            spots = sight & dungeon.ground & ~dungeon.zones or spots
        return dungeon.terrain.steps.flood(spots, dungeon.ground)

    @cached_property
    def bottlenecks(self) -> Squares:
        """Where a hero is in the way of the others."""
        terrain = self.dungeon.terrain
        return terrain.gaps | terrain.touching(terrain.gaps) if self.state.seats > 1 else 0

    def is_foe(self, monster: Monster) -> bool:
        """Other sleepers are best left to lie, and poison needs no help."""
        doomed = monster.poison >= monster.hearts and not monster.body & grown(self.hero.body)
        return not doomed and (monster in self.active or monster is self.goal)

    def can_hit(self, monster: Monster) -> bool:
        return bool(monster.body & self.dungeon.in_range(self.hero.body, self.reach))

    def danger(self, dice_kept: int, slain: Monster | None = None) -> float:
        """What the Monster Phase is likely to cost."""
        hero = self.hero
        attacks = odds.attacks_of(monster for monster in self.threats if monster is not slain)
        shields = hero.shields + min(dice_kept, _MOST_SHIELDS)
        frail = hero.hearts + hero.armour <= len(odds.attacks_of(self.threats)) + 1
        price = _LAST_HEARTS if frail else _HEART
        return price * odds.blows_taken(attacks, hero.value(Attribute.DEFENCE), shields)

    def footing(self, at: Square) -> float:
        """How good a square is to stand on, in steps."""
        body = 1 << at
        goal = self.goal
        dungeon = self.dungeon
        worth = -steps_along(self.way, body) - _CLOGGING * bool(body & self.bottlenecks)
        if isinstance(goal, Monster) and not self.shoots and body & self.way[0]:
            return worth + is_behind(at, goal)
        return worth - _PINNED * bool(body & dungeon.zones)

    def _will_attack(self, monster: Monster) -> bool:
        dungeon = self.dungeon
        kind = monster.kind
        reach = kind.speed + kind.reach
        if monster.stunned or not monster.body & flooded(self.around[: reach + 1]):
            return False
        rings = dungeon.terrain.steps.flood(monster.body, dungeon.ground, until=dungeon.heroes)
        nearest = [hero for hero in self.state.standing if hero.body & rings[-1]]
        weakest = min(nearest, key=lambda hero: hero.hearts, default=None)
        return self.hero in nearest if kind.trick is Trick.SWEEP else weakest is self.hero

    def _foe(self, errand_spots: Squares) -> Monster | None:
        """Of the monsters near the way, the one that is soonest dealt with."""
        monsters = self.dungeon.monsters_on(flooded(self.around))
        if not monsters:
            return None
        way = goal_sharing.way_to(self.dungeon, errand_spots)
        direct = steps_along(way, self.hero.body)
        best = None
        least = FAR
        for monster in monsters:
            steps = steps_along(self.around, monster.body)
            detour = steps + steps_along(way, monster.body) - direct
            limit = _DETOUR_FOR_FOE if monster in self.active else _DETOUR_FOR_SLEEPER
            effort = steps + min(monster.hearts, 3) - _SUMMONER_FIRST * bool(monster.kind.minion)
            if detour <= limit and effort < least and monster.poison < monster.hearts:
                best = monster
                least = effort
        return best

    def _loot(self, errand_spots: Squares) -> Thing | None:
        """What lies near. A hero looks further afield while two others lead the way."""
        state = self.state
        dungeon = self.dungeon
        hero = self.hero
        ahead = self.assignment and self.assignment.next
        leaving = isinstance(ahead, Thing) and ahead.sort is Sort.EXIT
        if leaving or self.threats or state.rounds_left <= _NO_LOOT_IN_LAST_ROUNDS:
            return None
        way = goal_sharing.way_to(dungeon, errand_spots)
        leaders = flooded(way[: steps_along(way, hero.body)]) & dungeon.heroes
        further = _LOOT_WHEN_SPARE * (leaders.bit_count() >= 2)
        for thing in state.things:
            if not has_loot(state, hero, thing):
                continue
            spots = dungeon.beside(thing) & ~dungeon.zones
            near = flooded(self.around[: _LOOT_WITHIN[thing.sort] + further + 1])
            if spots & hero.body or (spots & near and not spots & dungeon.heroes):
                return thing
        return None
