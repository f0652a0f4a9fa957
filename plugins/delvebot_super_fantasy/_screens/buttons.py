"""An offer as buttons: what it is called, and its dice with their odds."""

from collections.abc import Sequence
from dataclasses import replace

from delvebot import Choice, Text, join, say
from delvebot_super_fantasy import _labels
from delvebot_super_fantasy._content.kinds import Item
from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._grid import name
from delvebot_super_fantasy._rules.combat import is_ambushed
from delvebot_super_fantasy._rules.dice import MOST_DICE, whole_percent
from delvebot_super_fantasy._rules.dungeon import is_behind
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import Hero, Monster, Track
from delvebot_super_fantasy._rules.walking import WALKS
from delvebot_super_fantasy._screens import dice_choices
from delvebot_super_fantasy._screens.descriptions import gist
from delvebot_super_fantasy._screens.numbered import MORE_OR_BACK
from delvebot_super_fantasy._screens.page import Row
from delvebot_super_fantasy._screens.position import Position
from delvebot_super_fantasy._words import _, worded

ASLEEP = "💤"
BEHIND = "↩️"

_NARROW = 11  # The characters that a phone shows of each of four buttons in a row.


def back(page: str = "") -> Row:
    return [replace(Choice.page(_("« Back"), page), number=MORE_OR_BACK)]


def more() -> Choice:
    return replace(Choice.page(_("… More"), "more"), number=MORE_OR_BACK)


def whole_map() -> Choice:
    return Choice.page(_("🗺 Map"), "map")


def own_page(position: Position, label: Text, page: str) -> Choice:
    """Leads to a page that only the active hero has a use for."""
    return replace(Choice.page(label, page), seat=position.hero.seat)


def in_rows(choices: Sequence[Choice], width: int) -> list[Row]:
    return [choices[start : start + width] for start in range(0, len(choices), width)]


def percent(odds: float) -> str:
    return f"{whole_percent(odds)}%"


def counts(position: Position) -> range:
    return range(1, min(position.turn.dice, MOST_DICE) + 1)


def row(position: Position, offer: Offer) -> Row:
    """One button, or with a test: the action's page, and a few sensible numbers of dice."""
    if offer.test is None:
        is_loss = offer.trapped or offer.verb == "drop"
        return [
            Choice(label(position, offer), offer.move(), style="danger" if is_loss else "plain")
        ]
    head = opener(position, offer)
    room = 3 if len(say(head.label)) <= _NARROW else 2
    stakes = dice_choices.sensible(offer, position.turn.dice, room)
    return [head, *(roll(offer, dice, damage) for dice, damage in stakes)]


def opener(position: Position, offer: Offer) -> Choice:
    return own_page(position, label(position, offer), f"do {offer.verb} {offer.words}".rstrip())


def roll(offer: Offer, dice: int, damage: int = 1) -> Choice:
    assert offer.test
    odds = offer.test.odds(dice, damage)
    if offer.verb == "move":
        return Choice(f"{dice}🎲", offer.move(dice))
    if not odds and offer.verb in WALKS:
        return Choice(_("{dice}🎲 nearer", dice=dice), offer.move(dice))
    if not odds and offer.verb == "recharge":
        return Choice(_("{dice}🎲 partly", dice=dice), offer.move(dice))
    return Choice(odds_label(str(dice), odds, damage), offer.move(dice))


def odds_label(dice: str, odds: float, damage: int) -> str:
    aim = f"{damage}💥 " if damage > 1 else ""
    return f"{dice}🎲 {aim}{percent(odds)}"


def label(position: Position, offer: Offer) -> Text:
    """Marks come first, since a phone cuts a long label's end."""
    warning = "⚠️" if offer.trapped else ""
    return [warning, _label(position, offer)]


def source_name(source: Track | Item | None) -> Text:
    assert source
    if isinstance(source, Item):
        return _labels.item(source)
    return ["✨ ", worded(source.ability.name)]


def target_name(target: object) -> Text:
    match target:
        case Hero() | Monster():
            return _labels.figure(target)
        case Thing():
            return [_labels.thing(target), "" if target.name else f" {name(target.at)}"]
        case int():
            return name(target)
    return ""


def advantage(position: Position, offer: Offer) -> str:
    """The sign for what lowers the Protection of an attack's target, if anything does."""
    assert isinstance(offer.target, Monster)
    if is_ambushed(position.dungeon, offer.target):
        return ASLEEP
    return BEHIND if is_behind(position.hero.at, offer.target) else ""


def _label(position: Position, offer: Offer) -> Text:
    target = offer.target
    feet = "👣" if offer.arrives else "🧭"
    match offer.verb:
        case "attack":
            return ["⚔️", advantage(position, offer), " ", target_name(target)]
        case "walk":
            return [feet, " ", target_name(target)]
        case "flank":
            return [feet, " ", _("Behind {letter}", letter=offer.words)]
        case "stalk":
            return [feet, " ", _("Aim at {letter}", letter=offer.words)]
        case "move":
            return _("👣 Move freely")
        case "recharge":
            assert isinstance(offer.source, Track)
            return _("⚡ Charge {ability}", ability=worded(offer.source.ability.name))
        case "use":
            assert offer.source
            assert offer.source.power
            used = join(" → ", [source_name(offer.source), target_name(target)])
            return [used, " (", gist(offer.source.power), ")"]
    if isinstance(target, Thing):
        twins = {o.words for o in position.offered(offer.verb) if _sort(o) is target.sort}
        return [_deed(offer.verb, target), f" {offer.words}" if len(twins) > 1 else ""]
    return _handling(position, offer)


def _sort(offer: Offer) -> Sort | None:
    return offer.target.sort if isinstance(offer.target, Thing) else None


def _deed(verb: str, thing: Thing) -> Text:
    return {
        "pick": _("🔑 Pick door") if thing.sort is Sort.DOOR else _("🔑 Pick chest"),
        "break": _("🔨 Break door"),
        "smash": _("🔨 Smash barrel"),
        "disarm": _("✂️ Disarm trap"),
        "pull": _("🚩 Pull lever"),
        "seal": _("🚩 Seal portal"),
        "take": _("🚩 Take {thing}", thing=_labels.thing(thing)),
        "escape": _("🚩 Escape"),
    }[verb]


def _handling(position: Position, offer: Offer) -> Text:
    item = source_name(offer.source)
    target = offer.target
    if isinstance(target, Hero):
        return _("Give to {hero}", hero=_labels.figure(target))
    if isinstance(target, Item):
        if target in position.hero.backpack:
            return _("Pack it, and drop {old}", old=_labels.item(target))
        return _("Equip in place of {old}", old=_labels.item(target))
    return {
        "equip": _("Equip {item}", item=item),
        "stow": _("🎒 Put it in the backpack"),
        "drop": _("🗑 Leave it for good"),
    }[offer.verb]
