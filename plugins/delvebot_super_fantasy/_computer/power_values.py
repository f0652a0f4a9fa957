"""What an ability or an item adds to a plan, whether it is ready or has still to be charged."""

from collections.abc import Iterator
from math import fsum

from delvebot_super_fantasy._computer import goal_sharing, party, plans
from delvebot_super_fantasy._computer.goal_sharing import steps_along
from delvebot_super_fantasy._computer.plans import Task, Values
from delvebot_super_fantasy._computer.prospects import CHARGE, STEP, Prospects
from delvebot_super_fantasy._computer.risks import healing_worth
from delvebot_super_fantasy._content.kinds import Effect, Power
from delvebot_super_fantasy._content.mission import Thing
from delvebot_super_fantasy._grid import Square, Squares, each, nearest, together
from delvebot_super_fantasy._rules import effects
from delvebot_super_fantasy._rules.dice import Test
from delvebot_super_fantasy._rules.dungeon import is_behind
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import MOST_ARMOUR, Hero, Monster, Track

_DIE_IN_A_FIGHT = 1.2
_DIE_AT_PEACE = 0.7
_LANDINGS = 3
_OVERFLOW = 3  # The spare charges that count. Without them, tracks are filled a die at a time.
_LEAST_JUMP = 3
_HOP = 1.0  # A short jump must do better than this, or the charges are kept for a long one.
_FETCHING = 1.3  # Besides the steps, a friend is spared the fights on the way.


def uses(prospects: Prospects, power: Power, staying: Values) -> Iterator[tuple[str, Values]]:
    """Each sensible aim, and what the turn is worth after it."""
    dungeon = prospects.dungeon
    hero = prospects.hero
    here = prospects.place(hero.at)
    aims = list(effects.aims(dungeon, hero, power))
    squares = together(target for _aim, target, _do in aims if isinstance(target, int))
    landings = _landings(prospects, squares) if power.effect is not Effect.BREACH else []
    for aim, target, _do in aims:
        if isinstance(target, int) and power.effect is not Effect.BREACH:
            if target in landings:
                yield aim, plans.plus(_landed(prospects, target), prospects.place(target))
        elif victims := _victims(prospects, power, target):
            slain = tuple(m for m, damage in victims if damage >= m.hearts)
            dead = slain if power.effect is not Effect.POISON else ()
            after = prospects.staying(hero.at, dead) if dead else staying
            gain = fsum(prospects.harm(monster, damage) for monster, damage in victims)
            yield aim, plans.plus(after, here + gain)
        elif gain := _support_worth(prospects, power, target):
            yield aim, plans.plus(staying, here + gain)


def charging(prospects: Prospects, track: Track, test: Test, staying: Values) -> Task:
    """Dice into charges, and then the ability at once if it has a use."""
    before = plans.plus(staying, prospects.place(prospects.hero.at))
    stages = [plans.plus(before, CHARGE * charges) for charges in range(test.need + 1)]
    if track.ability.id not in prospects.turn.spent:
        used = (after for _aim, after in uses(prospects, track.power, staying))
        spent = CHARGE * track.charge
        stages[-1] = plans.best(stages[-1], *(plans.plus(after, -spent) for after in used))
    room = sum(each.cost - each.charge for each in prospects.hero.tracks)
    for _spare in range(min(_OVERFLOW, room - test.need)):
        stages.append(plans.plus(stages[-1], CHARGE))
    return Task(test, tuple(stages))


def _landed(prospects: Prospects, at: Square) -> Values:
    """A jump that gains no ground is not followed by a walk: whatever barred the way still does."""
    left = steps_along(prospects.way, 1 << at)
    if 0 < left <= steps_along(prospects.way, prospects.hero.body) - _LEAST_JUMP:
        return plans.best(prospects.staying(at), prospects.onward(at))
    return plans.plus(prospects.staying(at), -_HOP * bool(left))


def _landings(prospects: Prospects, squares: Squares) -> list[Square]:
    clear = squares & ~prospects.dungeon.zones
    choices = (clear, clear & ~prospects.risk.hunted, squares)
    return [at for among in choices for at in [*each(nearest(prospects.way, among))][:_LANDINGS]]


def _victims(prospects: Prospects, power: Power, target: object) -> list[tuple[Monster, int]]:
    dungeon = prospects.dungeon
    hero = prospects.hero
    amount = power.amount
    match power.effect, target:
        case Effect.BLAST, Monster():
            return [(m, amount) for m in (target, *dungeon.monsters_on(dungeon.zone(target)))]
        case Effect.BACKSTAB, Monster():
            return [(target, amount + (is_behind(hero.at, target) or dungeon.asleep(target)))]
        case Effect.POISON, Monster():
            return [(target, max(0, min(amount, target.hearts - target.poison)))]
        case _, Monster():
            return [(target, amount)]
        case Effect.CLEAVE, _:
            return [(monster, amount) for monster in _in_reach(prospects, power)]
        case Effect.VOLLEY, _:
            near = _in_reach(prospects, power)
            return [(m, len(range(n, amount, len(near)))) for n, m in enumerate(near)]
    return []


def _support_worth(prospects: Prospects, power: Power, target: object) -> float:
    state = prospects.state
    dungeon = prospects.dungeon
    hero = prospects.hero
    attackers = prospects.risk.attackers(hero.at)
    danger = -prospects.risk.shielded(attackers)[0]
    friends = (dungeon.in_range(hero.body, power.reach) & dungeon.heroes).bit_count()
    match power.effect, target:
        case Effect.HEAL, Hero():
            missing = target.kind.hearts - target.hearts
            return healing_worth(state, target, min(power.amount, missing) + target.poison)
        case Effect.ARMOUR, _:
            return (
                healing_worth(state, hero, min(power.amount, MOST_ARMOUR - hero.armour))
                + danger / 3
            )
        case Effect.DICE, _:
            return power.amount * (_DIE_IN_A_FIGHT if attackers else _DIE_AT_PEACE)
        case Effect.CHARGE, _:
            return power.amount
        case Effect.FEAST, _:
            return power.amount * (1 + friends)
        case Effect.SHIELDS, _:
            return min(danger, 0.7 * power.amount) + 0.3 * power.amount * friends * bool(attackers)
        case Effect.STUN, _:
            alert = [m for m in _in_reach(prospects, power) if m.can_be_stunned][: power.amount]
            mine = sum(monster in attackers for monster in alert)
            others = sum(monster in prospects.active for monster in alert) - mine
            return 0.7 * danger * mine / max(1, len(attackers)) + 1.5 * others
        case Effect.UNLOCK | Effect.BREACH, Thing():
            verb = "break" if power.effect is Effect.BREACH else "use"
            return prospects.prize(hero.at, Offer(verb, "", lambda _play: None, target))
        case Effect.BREACH, int():
            beyond = 2 * target - hero.at
            return max(0, prospects.place(beyond) - prospects.place(hero.at) - 2 * STEP)
        case Effect.TELEPORT | Effect.LEAP, Hero():
            assignment = goal_sharing.assignment(dungeon, target)
            way = party.way(dungeon, target, assignment.wanted if assignment else None)
            saved = steps_along(way, target.body) - steps_along(way, hero.body) - 1
            return _FETCHING * STEP * max(0, saved)
    return 0


def _in_reach(prospects: Prospects, power: Power) -> list[Monster]:
    dungeon = prospects.dungeon
    return dungeon.monsters_on(dungeon.in_range(prospects.hero.body, power.reach))
