"""When an ability or an item is worth using, and which abilities to favour."""

from delvebot_super_fantasy._computer import goal_sharing
from delvebot_super_fantasy._computer.goal_sharing import steps_along
from delvebot_super_fantasy._computer.outlook import Outlook
from delvebot_super_fantasy._content.kinds import JUMPS, Effect, Power
from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._grid import Square, flooded
from delvebot_super_fantasy._rules.dungeon import is_behind
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import Hero, Monster, Track

_LEAST_STEPS_SAVED = 3
_DOOR_IN_STEPS = 5

# A fight is always coming, so what does damage comes first.
_FAVOURITES = (
    *(Effect.BLAST, Effect.VOLLEY, Effect.BACKSTAB, Effect.STRIKE, Effect.LUNGE, Effect.THROW),
    *(Effect.CLEAVE, Effect.POISON, Effect.HEAL, Effect.ARMOUR, *JUMPS, Effect.UNLOCK),
    *(Effect.BREACH, Effect.STUN, Effect.SHIELDS, Effect.SLIP, Effect.FEAST, Effect.DICE),
    Effect.CHARGE,
)


def preference(track: Track) -> float:
    """Above 0, and at most 1."""
    return 1 - _FAVOURITES.index(track.ability.effect) / len(_FAVOURITES)


def is_needed(outlook: Outlook, track: Track) -> bool:
    """Only a cure for a hero about to fall is worth dice that have other uses."""
    if track.ability.effect is not Effect.HEAL:
        return False
    hero = outlook.hero
    near = outlook.dungeon.in_range(hero.body, track.power.reach) | hero.body
    return any(other.body & near and other.hearts <= 2 for other in outlook.state.standing)


def gain(outlook: Outlook, offer: Offer) -> float:
    """Roughly in hearts. It is not positive if the power is better saved."""
    power = offer.source and offer.source.power
    target = offer.target
    hero = outlook.hero
    assert isinstance(power, Power)
    match power.effect, target:
        case Effect.HEAL, Hero():
            missing = target.kind.hearts - target.hearts + target.poison
            urgent = target.hearts - target.poison <= 2
            return missing if urgent or missing >= min(power.amount, 3) else 0
        case Effect.ARMOUR | Effect.CHARGE, _:
            return 0.5
        case Effect.DICE | Effect.FEAST, _:
            return 0.5 if outlook.turn.dice or isinstance(offer.source, Track) else 0
        case Effect.SHIELDS, _:
            return 0.1 * len(outlook.threats)
        case Effect.STUN, _:
            # Last of all, as by then it is known who is left to stun.
            late = outlook.turn.dice <= 2 or len(outlook.threats) > 1
            if not late:
                return 0
            return 0.1 * sum(each.can_be_stunned for each in _in_reach(outlook, power))
        case Effect.UNLOCK | Effect.BREACH, Thing():
            in_the_way = outlook.assignment and target is outlook.assignment.next
            wanted = in_the_way or target.sort is Sort.CHEST
            return 1 if wanted and not isinstance(outlook.goal, Monster) else 0
        case Effect.BREACH, int():
            return _short_cut(outlook, 2 * target - hero.at) - _DOOR_IN_STEPS - 1
        case Effect.TELEPORT, int() if _is_held_up(outlook):
            return _short_cut(outlook, target) - _DOOR_IN_STEPS
        case Effect.TELEPORT | Effect.LEAP | Effect.SLIP, int():
            saved = outlook.footing(target) - outlook.footing(hero.at)
            return saved / 10 if saved >= _LEAST_STEPS_SAVED else 0
        case Effect.TELEPORT | Effect.LEAP, Hero():
            return 0
    return _damage(outlook, power, target if isinstance(target, Monster) else None)


def _damage(outlook: Outlook, power: Power, target: Monster | None) -> float:
    dungeon = outlook.dungeon
    amount = power.amount
    victims = [target] if target else _in_reach(outlook, power)
    if target and not outlook.is_foe(target):
        return 0
    if target and power.effect is Effect.BLAST:
        victims += dungeon.monsters_on(dungeon.zone(target))
    if target and power.effect is Effect.BACKSTAB:
        amount += is_behind(outlook.hero.at, target) or dungeon.asleep(target)
    if target and power.effect is Effect.POISON:  # It kills too late to stop a blow.
        return min(amount, target.hearts - target.poison) + min(target.hearts, 9) / 10
    return sum(min(amount, victim.hearts) + (amount >= victim.hearts) / 2 for victim in victims)


def _in_reach(outlook: Outlook, power: Power) -> list[Monster]:
    dungeon = outlook.dungeon
    near = dungeon.monsters_on(dungeon.in_range(outlook.hero.body, power.reach))
    return list(filter(outlook.is_foe, near))


def _is_held_up(outlook: Outlook) -> bool:
    return isinstance(outlook.goal, Thing) and outlook.goal.sort is Sort.DOOR


def _short_cut(outlook: Outlook, to: Square) -> float:
    """The steps that the assignment is shorter by from another square."""
    if outlook.assignment is None or isinstance(outlook.goal, Monster):
        return 0
    dungeon = outlook.dungeon
    body = 1 << to
    way = goal_sharing.way_to(dungeon, goal_sharing.spots(dungeon, outlook.assignment.wanted))
    saved = steps_along(way, outlook.hero.body) - steps_along(way, body)
    past_a_door = saved > 0 and not body & flooded(outlook.around)
    return saved + _DOOR_IN_STEPS * past_a_door - 2 * bool(body & dungeon.zones)
