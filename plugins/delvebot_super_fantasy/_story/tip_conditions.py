"""When each rule matters to the hero who is about to act."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._rules import abilities, combat, things
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.facts import Fact, Handled, Moved, Rolled, Tracked, Used
from delvebot_super_fantasy._rules.state import DICE_A_TURN, Hero, Monster, State, Track, Turn
from delvebot_super_fantasy._story.phrasing import only

_NEAR = 4


@dataclass
class Situation:
    """What the tips ask about a turn, each part worked out only when one asks for it."""

    state: State
    turn: Turn
    facts: Sequence[Fact]

    @property
    def hero(self) -> Hero:
        return self.state.heroes[self.turn.seat]

    @property
    def can_roll(self) -> bool:
        turn = self.turn
        return bool(turn.dice) and not (turn.steps or turn.found or self.hero.improvements)

    @cached_property
    def dungeon(self) -> Dungeon:
        return Dungeon(self.state)

    @cached_property
    def at_hand(self) -> list[Thing]:
        return things.at_hand(self.dungeon, self.hero) if self.can_roll else []

    @cached_property
    def in_sight(self) -> list[Monster]:
        return self.dungeon.monsters_on(self.dungeon.terrain.sight(self.hero.body))

    @cached_property
    def can_attack(self) -> bool:
        return self.can_roll and any(combat.offers(self.dungeon, self.hero))

    @cached_property
    def near(self) -> int:
        """The squares that are a few steps away."""
        return sum(self.dungeon.terrain.steps.flood(self.hero.body, most=_NEAR))

    def beside(self, sort: Sort) -> bool:
        return any(thing.sort is sort for thing in self.at_hand)

    def rolled(self) -> list[Rolled]:
        return only(Rolled, self.facts)


def _can_use_an_ability(now: Situation) -> bool:
    return any(isinstance(use.source, Track) for use in abilities.uses(now.dungeon, now.hero))


def _is_threatened(now: Situation) -> bool:
    """Some dice are spent, and the rest had better be kept."""
    return now.can_roll and now.turn.dice < DICE_A_TURN and bool(now.in_sight)


def _has_sleepers_near(now: Situation) -> bool:
    """In a room that is a step or two away, and that nobody has disturbed yet."""
    state = now.state
    terrain = now.dungeon.terrain
    rooms = terrain.rooms_at(sum(terrain.steps.flood(now.hero.body, most=2)))
    quiet = rooms - state.awake - state.stirred
    return now.can_roll and any(terrain.rooms[room] & now.dungeon.monsters for room in quiet)


def _has_a_portal_near(now: Situation) -> bool:
    portals = (each for each in now.state.things if each.sort is Sort.PORTAL and not each.done)
    return any(portal.body & now.near for portal in portals)


def _has_a_trap_near(now: Situation) -> bool:
    return any(each.trap for each in now.at_hand) or bool(now.dungeon.traps & now.near)


def _can_ambush(now: Situation) -> bool:
    return now.can_roll and any(combat.is_ambushed(now.dungeon, each) for each in now.in_sight)


def _can_shoot(now: Situation) -> bool:
    return now.can_roll and now.hero.shoots and bool(now.in_sight)


def _made_noise(now: Situation) -> bool:
    return bool(now.state.noises) and any(map(now.dungeon.asleep, now.state.monsters))


def _can_undo(now: Situation) -> bool:
    return all(isinstance(fact, Handled | Moved | Tracked | Used) for fact in now.facts)


def _is_idle(now: Situation) -> bool:
    """Too few dice for much else, and nobody to keep them against."""
    uncharged = not all(track.full for track in now.hero.tracks)
    return now.can_roll and now.turn.dice <= 2 and uncharged and not now.in_sight


MOMENTS: dict[str, Callable[[Situation], object]] = {
    "dice": lambda now: True,
    "down": lambda now: now.hero.hearts == 1,
    "levels": lambda now: now.hero.improvements,
    "statuses": lambda now: now.hero.poison or any(m.poison or m.stunned for m in now.in_sight),
    "doors": lambda now: now.beside(Sort.DOOR),
    "sleepers": _has_sleepers_near,
    "attack": lambda now: now.can_attack,
    "ambush": _can_ambush,
    "items": lambda now: now.turn.found or now.hero.backpack,
    "chests": lambda now: now.beside(Sort.CHEST),
    "barrels": lambda now: now.beside(Sort.BARREL),
    "ability": _can_use_an_ability,
    "zones": lambda now: now.hero.body & now.dungeon.zones,
    "shields": _is_threatened,
    "odds": lambda now: now.can_roll,
    "stars": lambda now: any(fact.roll.stars and fact.verb != "recharge" for fact in now.rolled()),
    "moving": lambda now: now.turn.steps or any(f.verb == "walk" for f in now.rolled()),
    "traps": _has_a_trap_near,
    "multiples": lambda now: now.can_attack and any(each.kind.hearts > 1 for each in now.in_sight),
    "ranges": _can_shoot,
    "noise": _made_noise,
    "portals": _has_a_portal_near,
    "armour": lambda now: now.hero.armour and now.in_sight,
    "undo": _can_undo,
    "charging": lambda now: any(fact.roll.stars for fact in now.rolled()),
    "facing": lambda now: now.can_roll and now.in_sight,
    "recharge": _is_idle,
}
"""The most urgent first."""
