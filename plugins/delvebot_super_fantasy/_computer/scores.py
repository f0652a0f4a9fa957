"""A score for every offer. Ending the turn scores 0, so what scores less is not worth doing.

An action with dice scores what it gains for each die, less the shields that they would have been.
A free action that does any good comes before all of those.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from delvebot_super_fantasy._computer import item_values, odds, powers
from delvebot_super_fantasy._computer.outlook import Outlook
from delvebot_super_fantasy._content.kinds import Harm
from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._grid import flooded
from delvebot_super_fantasy._rules import turns
from delvebot_super_fantasy._rules.combat import MOST_DAMAGE
from delvebot_super_fantasy._rules.dice import MOST_DICE, Test
from delvebot_super_fantasy._rules.items import has_loot
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import Monster, State, Track

POINTLESS = -1000.0

# Worth is in dice: an ordinary use of one die is worth about 1.
_FREE = 100.0
_TAP = 0.6  # Every move is a line of story, so one large roll beats two small ones.
_DAMAGE = 3.5
_UNHURT = 0.3
_BOSS = 1.5
_KILL = 1.0
_GOAL = 8.0
_BARRIER = 5.0
_LOOT = 2.5
_WALKING = 0.7
_ARRIVING = 1.0
_FROM_BEHIND = 1.3
_CHARGING = 0.3
_WAKING = 0.65  # What is left of a door's worth when it is broken, not picked.

Gain: TypeAlias = Callable[[int], float]
"""What so many dice are expected to gain."""


class Choice(NamedTuple):
    """An offer, its score, and the dice to spend on it."""

    score: float
    offer: Offer
    dice: int = 0

    @property
    def move(self) -> str:
        return self.offer.move(self.dice)


def choices(state: State) -> Iterator[Choice]:
    """Each offer of the turn in progress, with its best number of dice."""
    assert state.turn, "between turns there is nothing to weigh"
    outlook = Outlook(state, state.turn)
    for offer in turns.offers(outlook.dungeon, state.turn):
        if offer.test is None:
            yield Choice(_free(outlook, offer), offer)
        elif gain := _gain(outlook, offer, offer.test):
            yield _with_best_dice(outlook, offer, gain)
        else:
            yield Choice(POINTLESS, offer, 1)


def _with_best_dice(outlook: Outlook, offer: Offer, gain: Gain) -> Choice:
    held = outlook.turn.dice

    def score(dice: int) -> float:
        exposure = outlook.danger(held - dice) - outlook.danger(held) if outlook.threats else 0
        return (gain(dice) - exposure) / (dice + _TAP)

    best, dice = max((score(dice), dice) for dice in range(1, min(held, MOST_DICE) + 1))
    return Choice(best, offer, dice)


def _free(outlook: Outlook, offer: Offer) -> float:
    hero = outlook.hero
    source = offer.source
    match offer.verb:
        case "end":
            return 0
        case "go" if isinstance(offer.target, int):
            return outlook.footing(offer.target) - _BARRIER * offer.trapped
        case "stay":
            return outlook.footing(hero.at)
        case "improve" if isinstance(source, Track):
            return powers.preference(source)
        case "focus" if isinstance(source, Track):
            gain = float(source is max(hero.tracks, key=powers.preference))
        case "use":
            gain = powers.gain(outlook, offer)
        case "drop" if outlook.turn.found:
            return 0
        case verb if verb in item_values.VERBS:
            gain = item_values.gain(hero, offer, just_found=outlook.turn.found is not None)
        case _:  # Pulling, taking, sealing and leaving are what the mission is about.
            gain = _GOAL
    return _FREE + gain if gain > 0 else POINTLESS


def _gain(outlook: Outlook, offer: Offer, test: Test) -> Gain | None:
    target = offer.target
    match offer.verb:
        case "walk" | "flank" | "stalk":
            if target is not outlook.goal:
                return None
            if isinstance(target, Monster):
                return _close_in(outlook, offer, target, test)
            return _walk(test, _ARRIVING * offer.arrives)
        case "attack" if isinstance(target, Monster):
            return _attack(outlook, target, test) if outlook.is_foe(target) else None
        case "recharge" if isinstance(offer.source, Track):
            return _recharge(outlook, offer.source)
        case "move":
            return _step_aside(outlook)
    worth = _worth(outlook, offer, target) if isinstance(target, Thing) else 0
    return (lambda dice: worth * test.odds(dice)) if worth else None


def _attack(outlook: Outlook, monster: Monster, test: Test) -> Gain:
    """A kill also spares the hero that monster's blow, which is what focuses fire."""
    hearts = monster.hearts
    held = outlook.turn.dice
    worth = _DAMAGE - _UNHURT * (hearts == monster.kind.hearts) + _BOSS * bool(monster.kind.trick)

    def gain(dice: int) -> float:
        kills = test.odds(dice, hearts) if hearts <= MOST_DAMAGE else 0
        spared = kills and outlook.danger(held - dice) - outlook.danger(held - dice, monster)
        return worth * odds.damage(test, dice, hearts) + kills * (_KILL + spared)

    return gain


def _walk(test: Test, arriving: float, most: int = MOST_DICE) -> Gain:
    return lambda dice: (
        _WALKING * odds.progress(test, dice) + arriving * test.odds(dice) if dice <= most else 0
    )


def _close_in(outlook: Outlook, offer: Offer, monster: Monster, test: Test) -> Gain | None:
    """Shooters go only as near as they must, and the others go round the back if it is near."""
    here = outlook.hero.body
    held = outlook.turn.dice
    if here & outlook.dungeon.zones:
        # A step round the back pays only when many blows are still to come.
        pays = offer.verb == "flank" and not outlook.shoots and monster.hearts > 2 and held > 4
        return _walk(test, _BARRIER) if pays else None
    if outlook.shoots and outlook.can_hit(monster):
        return None
    arriving = _ARRIVING * offer.arrives * (_FROM_BEHIND if offer.verb == "flank" else 1)
    if outlook.shoots != (offer.verb == "stalk"):
        return _walk(test, -_ARRIVING / 2) if outlook.shoots else None
    if monster not in outlook.threats:
        return _walk(test, arriving)
    if monster.kind.reach > 1:  # It will never come, so waiting behind shields is no use.
        return _walk(test, arriving * _DAMAGE)
    return _walk(test, arriving, most=held - 2)  # It will come anyway: go only to strike first.


def _recharge(outlook: Outlook, track: Track) -> Gain:
    """For dice that have no better use. What overflows the track goes to the others."""
    hero = outlook.hero
    if powers.is_needed(outlook, track):
        filling = Test(star=2, need=track.cost - track.charge, two=1)
        return lambda dice: _DAMAGE * filling.odds(dice) + _CHARGING * dice
    room = Test(star=2, need=sum(each.cost - each.charge for each in hero.tracks), two=1)
    worth = _CHARGING * (1 + powers.preference(track) / 5)
    return lambda dice: worth * odds.progress(room, dice)


def _step_aside(outlook: Outlook) -> Gain | None:
    """Out of an open doorway, for a hero who has nothing to do there."""
    here = outlook.hero.body
    dungeon = outlook.dungeon
    if not here & outlook.bottlenecks & ~dungeon.zones or here & outlook.way[0]:
        return None
    room = flooded(outlook.around[:2]) & flooded(outlook.way) & dungeon.free & ~dungeon.traps
    if not room & ~outlook.bottlenecks & ~dungeon.zones:
        return None
    return lambda dice: _WALKING * (dice == 1)


def _worth(outlook: Outlook, offer: Offer, thing: Thing) -> float:
    """Of passing a test on a thing."""
    hero = outlook.hero
    if thing.sort not in (Sort.DOOR, Sort.BARREL, Sort.CHEST, Sort.TRAP):
        return _GOAL
    damage = outlook.state.content.house.trap_damage
    # A single heart that can be spared costs less than the dice for disarming.
    dire = thing.trap in (Harm.WOUND, Harm.POISON) and (damage > 1 or hero.hearts == 1)
    if thing.sort is Sort.TRAP or (offer.verb == "disarm") != dire:
        return 0
    if thing is outlook.goal:
        return _BARRIER * (_WAKING if offer.verb == "break" else 1)
    return _LOOT * has_loot(outlook.state, hero, thing)
