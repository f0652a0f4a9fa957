"""A sentence for each thing that a hero gets done, fighting aside."""

from collections.abc import Sequence

from delvebot import Text
from delvebot_super_fantasy._content.kinds import Item
from delvebot_super_fantasy._content.mission import Sort
from delvebot_super_fantasy._labels import figure, item, thing
from delvebot_super_fantasy._rules.facts import (
    Breached,
    Done,
    Escaped,
    Fact,
    Found,
    Gained,
    Handled,
    Sprung,
    Startled,
    Tracked,
    Used,
)
from delvebot_super_fantasy._rules.state import Hero
from delvebot_super_fantasy._story.phrasing import distinct, listed, named, one_of, only
from delvebot_super_fantasy._words import _, ngettext, worded


def interaction(fact: Fact) -> "Text | None":
    """What no story leaves out."""
    match fact:
        case Done():
            return _done(fact)
        case Breached(hero):
            return _("{hero} remodels the wall.", hero=figure(hero))
        case Sprung(hero):
            return _("{hero} finds a trap the hard way.", hero=figure(hero))
        case Startled(monsters):
            who = named(monsters)
            return ngettext("{who} wakes up!", "{who} wake up!", len(monsters), who=who)
        case Found(_hero, found):
            return _("Loot: {item}!", item=item(found)) if found else _("Only cobwebs inside.")
        case Escaped(hero):
            return _("{hero} legs it out of the dungeon!", hero=figure(hero))
    return None


def chore(fact: Fact) -> "Text | None":
    """What is worth a sentence only when there is room."""
    match fact:
        case Handled(hero, "equip", what):
            return _("{hero} equips {item}.", hero=figure(hero), item=item(what))
        case Handled(hero, "stow", what):
            return _("{hero} packs {item}.", hero=figure(hero), item=item(what))
        case Handled(hero, "give", what, Hero() as to):
            return _(
                "{hero} hands {item} to {friend}.",
                hero=figure(hero),
                item=item(what),
                friend=figure(to),
            )
        case Handled(hero, "drop", what):
            return _("{hero} chucks {item} away.", hero=figure(hero), item=item(what))
        case Tracked(_hero, ability, "focus"):
            return _("Stars now charge {ability}.", ability=worded(ability.name))
        case Tracked(_hero, ability, "improved", level):
            return _(
                "{ability} is now level {level}.", ability=worded(ability.name), level="I" * level
            )
    return None


def charged(facts: Sequence[Fact]) -> "Text | None":
    ready = [worded(each.ability.name) for each in only(Tracked, facts) if each.change == "full"]
    if not ready:
        return None
    return ngettext(
        "⚡ {ability} is ready!", "⚡ {ability} are ready!", len(ready), ability=listed(ready)
    )


def use(fact: Used) -> Text:
    hero = figure(fact.hero)
    source = fact.source
    if isinstance(source, Item):
        return _("{hero} whips out {item}!", hero=hero, item=item(source))
    return _("{hero} unleashes {ability}!", hero=hero, ability=worded(source.name))


def gain(gains: Sequence[Gained]) -> Text:
    """Of one kind and size, for one figure or several."""
    figures = distinct(each.figure for each in gains)
    amount = gains[0].amount
    who = named(figures)
    match gains[0].what:
        case "shields" if len(figures) == 1:
            return ngettext(
                "{who} cowers behind {n} shield.",
                "{who} cowers behind {n} shields.",
                amount,
                who=who,
            )
        case "shields":
            return [who, f" +{amount}🛡."]
        case "armour":
            return [who, f" +{amount}🔩."]
        case "hearts":
            return [who, f" +{amount}❤️."]
        case "dice":
            return [who, f" +{amount}🎲."]


def _done(fact: Done) -> Text:
    hero = figure(fact.hero)
    match fact.verb:
        case "pick" if fact.thing.sort is Sort.DOOR:
            return one_of(
                fact.thing.at + fact.hero.seat,
                _("{hero} tickles the door open.", hero=hero),
                _("{hero} outwits a door.", hero=hero),
            )
        case "pick":
            return _("{hero} cracks the chest.", hero=hero)
        case "break":
            return _("{hero} kicks the door in!", hero=hero)
        case "smash":
            return _("{hero} defeats a barrel.", hero=hero)
        case "disarm":
            return _("{hero} disarms the trap.", hero=hero)
        case "pull":
            return _("{hero} pulls a lever. Clunk!", hero=hero)
        case "seal":
            return _("{hero} corks a portal!", hero=hero)
    return _("{hero} bags the goods: {prize}!", hero=hero, prize=thing(fact.thing))
