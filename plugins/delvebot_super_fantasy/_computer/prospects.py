"""What the rest of a turn is worth from any square. Worth is in dice."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from delvebot_super_fantasy._computer import party, plans
from delvebot_super_fantasy._computer.goal_sharing import steps_along
from delvebot_super_fantasy._computer.outlook import Outlook
from delvebot_super_fantasy._computer.plans import Task, Values
from delvebot_super_fantasy._computer.risks import Risk, healing_worth
from delvebot_super_fantasy._content.kinds import Attribute, Harm
from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._grid import Square, Squares, flooded, grown
from delvebot_super_fantasy._rules import combat, things
from delvebot_super_fantasy._rules.dice import Test
from delvebot_super_fantasy._rules.harm import rooms_at_trap
from delvebot_super_fantasy._rules.items import has_loot
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import Monster, State, Turn

CHARGE = 0.2
STEP = 0.7
_DAMAGE = 4.0
_BOSS = 5.0
_KILL = 1.5
_STRAGGLER = 0.35  # What is left of the worth of a monster that the party can leave behind.
_GOAL = 13.0
_SHARED = 1.15  # An open door serves those who follow too.
_CHEST = 13.0
_BARREL = 5.0
_ARMED = 0.5  # What is left of a chest's worth to a hero who has found a weapon.
_LOOT_PAYS_IN_ROUNDS = 5
_LOOT_PAYS_IN_HEARTS = 14
_AMBUSH = 1.0  # For each heart of a monster that sleeps on.
_SECOND_FRONT = 0.85  # For each heart of the smaller fight.
_STUN = 2.0
_TRAPPED = 0.5  # The least that a trap leaves of a door's worth, or nobody would ever open it.
_PINNED = 1.5
_CLOGGING = 0.8
_ONWARD = 0.75  # A walk that is not planned yet may not go as well.

# How far one plan looks ahead.
_FOLLOWING = 6
_LURKING = 3
_FIGHT_WITHIN = 7
_MOST_KILLS = 2
_MOST_HEARTS = 7


class Prospects(Outlook):
    """Values the squares, attacks and other actions that a plan is made of."""

    def __init__(self, state: State, turn: Turn) -> None:
        super().__init__(state, turn)
        self.risk = Risk(self)
        self._pace = STEP * (3 + self.hero.value(Attribute.SPEED)) / 3
        self._room = sum(track.cost - track.charge for track in self.hero.tracks)
        self._rests: dict[tuple[str, ...], Values] = {}
        self._refunds: dict[Square, float] = {}

    @cached_property
    def goal(self) -> Thing | Monster | None:
        """The assignment itself: monsters on the way are weighed, plan by plan."""
        return self.assignment.wanted if self.assignment else None

    @cached_property
    def way(self) -> list[Squares]:
        return party.way(self.dungeon, self.hero, self.goal)

    def is_foe(self, monster: Monster) -> bool:
        return monster.poison < monster.hearts or bool(self.dungeon.zone(monster) & self.hero.body)

    def place(self, at: Square) -> float:
        """The worth of the square itself: nearer the goal, and out of the others' way."""
        body = 1 << at
        clogs = bool(body & self._doorways) + bool(body & self._doorsteps) / 2
        return -STEP * steps_along(self.way, body) - _CLOGGING * clogs * self._followers

    def resting(self, at: Square, slain: tuple[Monster, ...] = ()) -> Values:
        """With nothing more to do here, the dice are split between charges and shields."""
        hunters = self.risk.attackers(at)
        attackers = [each for each in hunters if each not in slain]
        key = tuple(monster.letter for monster in attackers)
        if key not in self._rests:
            shielded = self.risk.shielded(attackers)
            self._rests[key] = plans.spending(shielded, CHARGE * 4 / 3, CHARGE * self._room)
        pinned = _PINNED * self._is_pinned(at, slain)
        spared = self.risk.spared([*hunters, *slain])
        return plans.plus(self._rests[key], self._facing_up(at) + spared - pinned)

    def staying(self, at: Square, slain: tuple[Monster, ...] = ()) -> Values:
        """The best that can be done without leaving a square."""
        options = [self.onward(at, slain) if slain else self.resting(at)]
        attacks = [
            (offer.target, offer.test)
            for offer in self._attacks(at)
            if isinstance(offer.target, Monster) and offer.test and offer.target not in slain
        ]
        if attacks and len(slain) < _MOST_KILLS:
            monster, test = max(attacks, key=lambda pair: self._urgency(at, *pair))
            options.append(tuple(plans.pursued(self.attack(at, monster, test, slain))[0]))
        for offer in things.offers(self.dungeon, replace(self.hero, at=at)):
            if prize := self.prize(at, offer):
                if offer.test:
                    options.append(tuple(plans.pursued(self.deed(at, offer, slain))[0]))
                else:
                    options.append(plans.plus(self.onward(at, slain), prize))
        return plans.best(*options)

    def onward(self, at: Square, slain: tuple[Monster, ...] = ()) -> Values:
        """Once something is out of the way, spare dice can walk on."""
        resting = self.resting(at, slain)
        if self._is_pinned(at, slain):
            return resting
        left = steps_along(self.way, 1 << at) or party.DOOR_IN_STEPS
        return plans.spending(resting, _ONWARD * self._pace, STEP * left)

    def attack(
        self, at: Square, monster: Monster, test: Test, slain: tuple[Monster, ...] = ()
    ) -> Task:
        resting = self.resting(at, slain)
        hearts = monster.hearts
        stages = [
            plans.plus(resting, self.harm(monster, n)) for n in range(min(hearts, _MOST_HEARTS))
        ]
        if len(stages) == hearts:
            after = self.staying(at, (*slain, monster))
            stages.append(plans.plus(after, self.harm(monster, hearts)))
        return Task(test, tuple(stages), combat.MOST_DAMAGE)

    def deed(self, at: Square, offer: Offer, slain: tuple[Monster, ...] = ()) -> Task:
        assert offer.test
        after = self.onward(at, slain)
        if offer.verb != "disarm" and (lurkers := self._lurkers(offer)):
            after = self.risk.letting_in(lurkers)
        after = plans.plus(after, self.prize(at, offer))
        return Task(offer.test, (self.resting(at, slain), after), 1)

    def harm(self, monster: Monster, damage: int) -> float:
        """A kill is worth more than its hearts, so the party gangs up on the wounded."""
        if not self.is_foe(monster):
            return 0
        if monster.kind.trick or monster is self.goal:
            return _BOSS * min(damage, monster.hearts) + 3 * _KILL * (damage >= monster.hearts)
        worth = _DAMAGE * min(damage, monster.hearts) + _KILL * (damage >= monster.hearts)
        return worth if monster.letter in self._in_the_way else worth * _STRAGGLER

    def prize(self, at: Square, offer: Offer) -> float:
        """For dealing with a thing."""
        thing = offer.target
        hero = self.hero
        assert isinstance(thing, Thing)
        if offer.verb == "escape":
            return _GOAL * (not party.is_awaited(self.dungeon, hero, self.way))
        if offer.verb in ("pull", "take", "seal"):
            return _GOAL
        worth = 0.0
        if party.is_barrier(thing):
            ahead = steps_along(self.way, thing.body) < steps_along(self.way, 1 << at)
            worth = ahead * STEP * party.DOOR_IN_STEPS * (_SHARED if self.state.seats > 1 else 1)
            worth = max(0, worth - self._second_front(thing))
        worth += self._loot_worth(thing)
        if not worth or not thing.trap or offer.verb == "use":
            crash = self._crash(thing) if offer.verb == "break" else 0
            return max(worth - crash, worth * _TRAPPED) * (offer.verb != "disarm")
        damage = self.state.content.house.trap_damage
        hurt = _STUN if thing.trap is Harm.STUN else -healing_worth(self.state, hero, -damage)
        hurt += self._crash(thing)
        if thing.trap is not Harm.STUN and hero.hearts <= damage + hero.poison:
            return worth * (offer.verb == "disarm")
        return min(hurt, worth) if offer.verb == "disarm" else max(worth - hurt, worth * _TRAPPED)

    def _lurkers(self, offer: Offer) -> list[Monster]:
        """The monsters that are awake, and wait behind a door."""
        door = offer.target
        if not isinstance(door, Thing) or door.sort is not Sort.DOOR:
            return []
        behind = grown(door.body, _LURKING) & ~flooded(self.around)
        return [monster for monster in self.active if monster.body & behind]

    def _second_front(self, door: Thing) -> float:
        """A party that is in one fight had better not open a door on another."""
        near = flooded(self.around[:_FIGHT_WITHIN])
        fighting = sum(monster.hearts for monster in self.active if monster.body & near)
        behind = self.dungeon.monsters_on(grown(door.body, _LURKING) & ~flooded(self.around))
        return _SECOND_FRONT * min(fighting, sum(monster.hearts for monster in behind))

    def _facing_up(self, at: Square) -> float:
        """Only a room on the way is worth waking."""
        if at not in self._refunds:
            ahead = steps_along(self.way, 1 << at) < steps_along(self.way, self.hero.body)
            self._refunds[at] = ahead * self.risk.inevitable(self.risk.attackers(at))
        return self._refunds[at]

    def _loot_worth(self, thing: Thing) -> float:
        """A find is worth the less, the fewer rounds and monsters are left to use it on."""
        state = self.state
        hero = self.hero
        if not has_loot(state, hero, thing):
            return 0
        armed = any(item.style and item.pile for item in hero.equipped)
        worth = _BARREL if thing.sort is Sort.BARREL else _CHEST * (_ARMED if armed else 1)
        time = max(0, state.rounds_left - 2) / _LOOT_PAYS_IN_ROUNDS
        fighting = sum(monster.hearts for monster in state.monsters) / state.seats
        return worth * min(1, time, fighting / _LOOT_PAYS_IN_HEARTS)

    def _crash(self, thing: Thing) -> float:
        """The ambush that is lost if a door is broken or a trap goes off."""
        dungeon = self.dungeon
        rooms = sum(dungeon.terrain.rooms[room] for room in rooms_at_trap(dungeon, thing))
        sleepers = [m for m in dungeon.monsters_on(rooms) if combat.is_ambushed(dungeon, m)]
        return _AMBUSH * min(_MOST_HEARTS, sum(monster.hearts for monster in sleepers))

    @cached_property
    def _followers(self) -> int:
        """The friends whom the hero could hold up, and at least one."""
        return max(1, (flooded(self.around[:_FOLLOWING]) & self.dungeon.heroes).bit_count() - 1)

    @cached_property
    def _doorways(self) -> Squares:
        return self.dungeon.terrain.gaps if self.state.seats > 1 else 0

    @cached_property
    def _doorsteps(self) -> Squares:
        terrain = self.dungeon.terrain
        return terrain.touching(self._doorways & terrain.steps.ground)

    @cached_property
    def _in_the_way(self) -> set[str]:
        """The monsters that pin a hero, or that some hero has yet to pass."""
        last = max(steps_along(self.way, hero.body) for hero in self.state.standing)
        return {
            monster.letter
            for monster in self.state.monsters
            if self.dungeon.zone(monster) & self.dungeon.heroes
            or (monster in self.active and steps_along(self.way, monster.body) <= last + 2)
        }

    def _attacks(self, at: Square) -> Iterator[Offer]:
        offers = combat.offers(self.dungeon, replace(self.hero, at=at))
        return (offer for offer in offers if not offer.last_word)

    def _urgency(self, at: Square, monster: Monster, test: Test) -> float:
        pins = self.dungeon.zone(monster) >> at & 1
        return (self.harm(monster, 3) + 2 * pins) / (min(3, monster.hearts) * test.need)

    def _is_pinned(self, at: Square, slain: tuple[Monster, ...]) -> bool:
        dungeon = self.dungeon
        if not dungeon.zones >> at & 1:
            return False
        return any(m not in slain for m in dungeon.monsters_on(dungeon.terrain.touching(1 << at)))
