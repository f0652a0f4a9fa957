"""Why a hero cannot attack a monster, or deal with a thing."""

from delvebot import Text, Typed
from delvebot_super_fantasy import _labels
from delvebot_super_fantasy._content.kinds import Item, Style
from delvebot_super_fantasy._content.mission import Goal, Sort, Thing
from delvebot_super_fantasy._grid import grown, name
from delvebot_super_fantasy._rules import quest
from delvebot_super_fantasy._rules.combat import FISTS, weapons
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import Monster
from delvebot_super_fantasy._screens import status
from delvebot_super_fantasy._screens.position import Position
from delvebot_super_fantasy._screens.refusals.attempt import (
    Attempt,
    is_square,
    monster,
    square,
    thing,
)
from delvebot_super_fantasy._words import _

SORTS = {
    "pick": (Sort.DOOR, Sort.CHEST),
    "break": (Sort.DOOR,),
    "smash": (Sort.BARREL,),
    "disarm": tuple(Sort),
    "pull": (Sort.LEVER,),
    "take": (Sort.OBJECT,),
    "seal": (Sort.PORTAL,),
    "escape": (Sort.EXIT,),
}
"""What each verb can be done to."""

NO_DICE = _("You have no dice left.")
NO_MONSTER = _("No such monster is on the map. Name one by its letter.")
NO_SQUARE = _("The map has no such square.")


def attack(position: Position, attempt: Attempt) -> "Text | Offer":
    if not position.turn.dice:
        return NO_DICE
    if not attempt.names:
        return next(iter(position.offered("attack")), _("No monster is in range."))
    if not (target := monster(position, attempt)):
        return NO_MONSTER
    items = {**position.state.content.items, FISTS.id: FISTS}
    weapon = items.get(attempt.names[-1])
    held = weapons(position.hero)
    if weapon and weapon not in held:
        return _("The {item} is not a weapon that you have equipped.", item=_labels.item(weapon))
    for offer in position.offered("attack"):
        if offer.target is target and weapon in (None, offer.source):
            return offer
    return _out_of_range(position, target, [weapon] if weapon else held)


def deed(position: Position, attempt: Attempt) -> "Text | Offer":
    verb = attempt.verb
    state = position.state
    if verb == "escape" and (why := _exit_shut(position)):
        return why
    offers = position.offered(verb)
    if not attempt.names:
        if offers:
            return offers[0]
        return _("There is nothing beside you to do that to.") if position.turn.dice else NO_DICE
    if is_square(attempt.name()) and square(state, attempt.name()) is None:
        return NO_SQUARE
    target = thing(position, attempt)
    if not target:
        return _("There is no such thing there. Name it by its square on the map.")
    for offer in offers:
        if offer.target is target:
            return offer
    if why := _unsuited(position, verb, target):
        return why
    if position.dungeon.beside(target) & position.hero.body:
        return NO_DICE
    return _(
        "You are not beside that {thing}. Go there first: {move}.",
        thing=_labels.thing(target),
        move=Typed(f"walk {name(target.at)} {min(3, position.turn.dice) or 3}"),
    )


def _out_of_range(position: Position, target: Monster, held: list[Item]) -> Text:
    hero = position.hero
    who = _labels.figure(target)
    styles = {weapon.style for weapon in held}
    if target.body & grown(hero.body):
        if styles == {Style.RANGED}:
            return _("{monster} is too close to shoot: you need 2 squares.", monster=who)
        return _("A corner is between you and {monster}.", monster=who)
    if styles == {Style.MELEE}:
        return _("{monster} is out of reach: you must stand beside it.", monster=who)
    most = max(weapon.reach for weapon in held if weapon.style is not Style.MELEE)
    if not target.body & grown(hero.body, most):
        return _(
            "{monster} is out of range: more than {most} squares away.", monster=who, most=most
        )
    return _("You have no line of sight to {monster}.", monster=who)


def _exit_shut(position: Position) -> "Text | None":
    state = position.state
    goals = quest.open_goals(state)
    if Goal.ESCAPE not in goals:
        return _("This mission is not won by leaving.")
    if len(goals) > 1:
        return [_("The exit is not open yet."), " ", status.next_goal(state)]
    return None


def _unsuited(position: Position, verb: str, target: Thing) -> "Text | None":
    what = _labels.thing(target)
    if target.done:
        return _("That {thing} has been dealt with already.", thing=what)
    if target.sort is Sort.CHEST and verb in ("smash", "break"):
        return _("A chest cannot be smashed. Pick its lock.")
    if target.sort is Sort.PORTAL and Goal.PORTALS not in position.state.content.mission.goals:
        return _("That portal cannot be sealed. Stand on it to stop it.")
    if verb == "disarm" and not target.trap:
        return _("That {thing} has no trap.", thing=what)
    if target.sort not in SORTS[verb]:
        fitting = min(SORTS, key=lambda v: (target.sort not in SORTS[v], len(SORTS[v])))
        return _("For that {thing}, the word is {verb}.", thing=what, verb=Typed(fitting))
    return None
