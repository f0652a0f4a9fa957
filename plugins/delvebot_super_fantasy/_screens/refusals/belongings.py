"""Why a hero cannot use an ability or handle an item."""

from delvebot import Text, Typed, join
from delvebot_super_fantasy import _labels
from delvebot_super_fantasy._content.kinds import Item
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import BACKPACK_PLACES, Track
from delvebot_super_fantasy._rules.turns import MOST_CHORES
from delvebot_super_fantasy._screens import descriptions
from delvebot_super_fantasy._screens.position import Position
from delvebot_super_fantasy._screens.refusals.actions import NO_DICE
from delvebot_super_fantasy._screens.refusals.attempt import Attempt, hero
from delvebot_super_fantasy._words import _, worded

_NO_ITEM = _("You have no such item.")
_ENOUGH = _("That is enough rearranging for one turn.")


def use(position: Position, attempt: Attempt) -> "Text | Offer":
    source = _track(position, attempt.name()) or _item(position, attempt.name())
    if source is None:
        if attempt.names:
            return _("You have no such ability or item.")
        return _("Nothing that you have is of use just now.")
    what = _labels.item(source) if isinstance(source, Item) else worded(source.ability.name)
    if source.power is None:
        return _("The {item} works by itself while it is equipped.", item=what)
    if isinstance(source, Track) and not source.full:
        return _(
            "{ability} is not charged yet: {charge} of {cost}.",
            ability=what,
            charge=source.charge,
            cost=source.cost,
        )
    if attempt.name() in position.turn.spent:
        return _("{ability} works only once a turn.", ability=what)
    does = descriptions.effect(source.power)
    offers = [offer for offer in position.offered("use") if offer.source == source]
    if not offers:
        return _(
            "{name} has no target, or would do nothing now. It does this: {effect}.",
            name=what,
            effect=does,
        )
    for offer in offers:
        if offer.target is None or offer.words == " ".join(attempt.names):
            return offer
    example = Typed(offers[0].move())
    return _(
        "That is no target for {name}: {effect}. Try {move}.", name=what, effect=does, move=example
    )


def track(position: Position, attempt: Attempt) -> "Text | Offer":
    verb = attempt.verb
    me = position.hero
    if verb == "improve" and not me.improvements:
        return _("Abilities improve when the party gains a level. Slay more monsters.")
    if not (found := _track(position, attempt.name())):
        words = join(", ", (Typed(f"{verb} {each.ability.id}") for each in me.tracks))
        return _("Name one of your abilities: {moves}.", moves=words)
    if offer := next((each for each in position.offered(verb) if each.source == found), None):
        return offer
    ability = worded(found.ability.name)
    if verb == "improve":
        return _("{ability} is as good as it gets.", ability=ability)
    if verb == "recharge":
        return _("{ability} is fully charged.", ability=ability) if found.full else NO_DICE
    if found == me.tracks[me.focus]:
        return _("Your stars charge {ability} already.", ability=ability)
    return _ENOUGH


def handle(position: Position, attempt: Attempt) -> "Text | Offer":
    verb = attempt.verb
    turn = position.turn
    if not (item := turn.found or _item(position, attempt.name())):
        return _NO_ITEM
    if turn.chores >= MOST_CHORES and not turn.found:
        return _ENOUGH
    offers = [offer for offer in position.offers if offer.source == item]
    for offer in offers:
        if offer.verb == verb and offer.words == " ".join(attempt.names):
            return offer
    if verb == "give":
        return _no_gift(position, attempt.name(1))
    return _no_place(position, verb, item, offers)


def _no_place(position: Position, verb: str, item: Item, offers: list[Offer]) -> "Text | Offer":
    me = position.hero
    what = _labels.item(item)
    if verb == "equip" and item.power:
        return _("The {item} is used from the backpack, not equipped.", item=what)
    if same := next((offer for offer in offers if offer.verb == verb), None):
        return same
    if verb == "stow" and item in me.backpack and not position.turn.found:
        return _("The {item} is in your backpack already.", item=what)
    if verb == "stow":
        return _("Your backpack is full: it holds {most} items.", most=BACKPACK_PLACES)
    if verb == "swap":
        return _("A swap is only for when there is no free place.")
    if swap := next((offer for offer in offers if offer.verb == "swap"), None):
        return _(
            "You have no place to equip it. Swap it in, as in {move}.", move=Typed(swap.move())
        )
    return _("The {item} is equipped already.", item=what)


def _no_gift(position: Position, word: str) -> Text:
    other = hero(position.state, word)
    if other is None or other is position.hero:
        return _("Name another hero of the party to give it to.")
    who = _labels.figure(other)
    if other.on_map and other.body & position.dungeon.terrain.touching(position.hero.body):
        return _("The {hero}'s backpack is full.", hero=who)
    return _("The {hero} is not beside you.", hero=who)


def _track(position: Position, word: str) -> Track | None:
    return next((each for each in position.hero.tracks if each.ability.id == word), None)


def _item(position: Position, word: str) -> Item | None:
    me = position.hero
    return next((each for each in me.backpack + me.equipped if each.id == word), None)
