"""A hero's whole turn in one short line, for when there are many to tell."""

from collections.abc import Sequence

from delvebot import Text
from delvebot_super_fantasy._rules.facts import (
    Afflicted,
    Fact,
    Gained,
    Moved,
    Rolled,
    Used,
    Wounded,
)
from delvebot_super_fantasy._rules.state import Hero, Monster
from delvebot_super_fantasy._rules.walking import WALKS
from delvebot_super_fantasy._story import damage, hits, interactions
from delvebot_super_fantasy._story.phrasing import line, named, only, sentences
from delvebot_super_fantasy._story.segments import Turn
from delvebot_super_fantasy._words import ngettext


def length(turn: Turn) -> float:
    """About how many lines its summary takes."""
    things = sum(bool(interactions.interaction(fact)) for fact in turn.facts)
    return max(1, 0.6 * (things + len(damage.count(turn.facts))))


def summary(hero: Hero, turn: Turn, *, tight: bool) -> Text:
    """Empty for a turn in which nothing came of anything."""
    facts = turn.facts
    harm = damage.count(facts)
    foes = [injury for injury in harm if isinstance(injury.figure, Monster)]
    first_blow = next((n for n, fact in enumerate(facts) if _harms_a_monster(fact)), 0)
    done = [interactions.interaction(fact) for fact in facts]
    own_harm = damage.told([injury for injury in harm if injury not in foes], tight=True)
    heals = [interactions.gain([gain]) for gain in only(Gained, facts) if gain.what == "hearts"]
    told = [*done[:first_blow], _fight(hero, turn, foes, tight=tight), *done[first_blow:]]
    words = sentences(*told, own_harm)
    uses = only(Used, facts)
    if uses and not words:
        words = interactions.use(uses[-1])
    return line(hero.kind.icon, words or _fumble(facts), *heals)


def quiet_turns(turns: Sequence[Turn]) -> Text:
    """One line for all who only walked or waited."""
    walkers = list[Hero]()
    idlers = list[Hero]()
    for turn in turns:
        if turn.hero and only(Moved, turn.facts):
            walkers.append(turn.hero)
        elif turn.hero:
            idlers.append(turn.hero)
    plod = ngettext("{who} plods on.", "{who} plod on.", len(walkers), who=named(walkers))
    idle = ngettext("{who} looks busy.", "{who} look busy.", len(idlers), who=named(idlers))
    return line("👣" if walkers else "🛡", plod if walkers else None, idle if idlers else None)


def _fight(hero: Hero, turn: Turn, foes: Sequence[damage.Injury], *, tight: bool) -> Text:
    if not foes:
        return ""
    causes = [action[0] for action in turn.actions if any(map(_harms_a_monster, action))]
    weapons = [attack.weapon for attack in only(Rolled, causes)]
    powers = only(Used, causes)
    if powers and not tight:
        return sentences(interactions.use(powers[0]), damage.told(foes, tight=True))
    slain = [injury.figure for injury in foes if injury.slain]
    if slain:
        blow = hits.kill(hero, slain, tight=tight)
        others = [injury for injury in foes if not injury.slain]
    else:
        first, *others = foes
        weapon = weapons[0] if weapons else None
        blow = hits.hit(hero, first.figure, weapon, first.cost(tight=True))
    if tight and len(others) > 2:
        hearts = sum(injury.damage for injury in others)
        rest = ngettext(
            "{n} more loses {hearts}❤️.",
            "{n} more lose {hearts}❤️ in all.",
            len(others),
            hearts=hearts,
        )
        return sentences(blow, rest if hearts else damage.told(others, tight=True))
    return sentences(blow, damage.told(others, tight=True))


def _fumble(facts: Sequence[Fact]) -> "Text | None":
    for fact in only(Rolled, facts):
        if not fact.roll.passed and fact.verb not in (*WALKS, "recharge"):
            return hits.failure(fact)
    return None


def _harms_a_monster(fact: Fact) -> bool:
    return isinstance(fact, Wounded | Afflicted) and isinstance(fact.figure, Monster)
