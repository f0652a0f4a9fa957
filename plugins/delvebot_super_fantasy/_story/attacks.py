"""The monsters' attacks, and the shields rolled against them."""

from collections.abc import Iterator, Sequence

from delvebot import Text, join
from delvebot_super_fantasy._labels import figure
from delvebot_super_fantasy._rules.facts import (
    Fact,
    Struck,
    Wounded,
)
from delvebot_super_fantasy._story import damage
from delvebot_super_fantasy._story.phrasing import (
    against,
    distinct,
    identity,
    line,
    named,
    one_of,
    only,
    sentences,
)
from delvebot_super_fantasy._words import _, ngettext


def by_hero(facts: Sequence[Fact]) -> Iterator[Text]:
    """A line for each hero who was attacked."""
    harm = {identity(injury.figure): injury for injury in damage.count(facts)}
    blows = only(Struck, facts)
    for hero in distinct(blow.hero for blow in blows):
        injury = harm.pop(identity(hero), None) or damage.Injury(hero)
        yield _attack([blow for blow in blows if identity(blow.hero) == identity(hero)], injury)
    yield line("💥", damage.told(list(harm.values())))


def in_all(facts: Sequence[Fact]) -> Text:
    """One line, however many there were."""
    blows = only(Struck, facts)
    poison = any(wound.cause == "poison" for wound in only(Wounded, facts))
    stopped = sum(blow.outcome != "heart" for blow in blows)
    return line(
        "⚔",
        ngettext("{n} blow rains down.", "{n} blows rain down.", len(blows)) if blows else None,
        ngettext("{n} goes clang.", "{n} go clang.", stopped) if stopped else None,
        _("Poison bites.") if poison else None,
        damage.told(damage.count(facts), tight=True),
    )


def _attack(blows: Sequence[Struck], injury: damage.Injury) -> Text:
    rolls = [blow.shields for blow in blows if blow.shields.faces]
    shields = join(", ", (against(roll, briefly=len(rolls) > 1) for roll in rolls))
    dents = sum(blow.outcome == "armour" for blow in blows)
    cost = join(", ", [f"−{dents}🔩" if dents else None, injury.cost()])
    told = join(": ", [sentences(_assault(blows), shields and ["(🛡 ", shields, ")"]), cost])
    return line(blows[0].monster.kind.icon, [told, "."], damage.fallen([injury]))


def _assault(blows: Sequence[Struck]) -> Text:
    monsters = distinct(blow.monster for blow in blows)
    first = blows[0]
    hero = figure(first.hero)
    who = named(monsters, 2)
    count = len(monsters)
    variant = ord(first.monster.letter) + first.shields.total + first.hero.seat
    if all(blow.outcome == "shields" for blow in blows):
        return one_of(
            variant,
            _("{hero} fends off {who}", hero=hero, who=who),
            ngettext(
                "{who} bounces off {hero}", "{who} bounce off {hero}", count, hero=hero, who=who
            ),
        )
    if all(blow.monster.kind.reach > 1 for blow in blows):
        return ngettext("{who} pelts {hero}", "{who} pelt {hero}", count, hero=hero, who=who)
    return one_of(
        variant,
        ngettext("{who} clobbers {hero}", "{who} clobber {hero}", count, hero=hero, who=who),
        ngettext("{who} chews on {hero}", "{who} chew on {hero}", count, hero=hero, who=who),
    )
