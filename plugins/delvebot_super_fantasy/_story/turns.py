"""A hero's whole turn in one short line, for when there are many to tell."""

from collections.abc import Sequence

from delvebot import Text
from delvebot_super_fantasy._labels import figure
from delvebot_super_fantasy._rules.facts import Fact, Gained, Moved, Rolled, Used, Wounded
from delvebot_super_fantasy._rules.state import Hero, Monster
from delvebot_super_fantasy._story import actions, feats, tolls
from delvebot_super_fantasy._story.phrasing import line, named, only, sentences
from delvebot_super_fantasy._story.scenes import Turn
from delvebot_super_fantasy._words import _, ngettext


def summary(hero: Hero, facts: Sequence[Fact], *, tight: bool) -> Text:
    """Empty for a turn in which nothing came of anything."""
    done = [feats.feat(fact) for fact in facts]
    before = next((n for n, fact in enumerate(facts) if _hurts_a_monster(fact)), len(facts))
    opening = _once(done[:before])
    hurt = tolls.count(facts)
    foes = [toll for toll in hurt if isinstance(toll.figure, Monster)]
    heals = [[gain] for gain in only(Gained, facts) if gain.what == "hearts"]
    powers = list(dict.fromkeys(use.source for use in only(Used, facts)))
    blows = any(toll.damage for toll in foes)
    if powers and not (tight and (blows or any(done))):
        opening.insert(0, feats.use(hero, powers))
    words = sentences(
        *opening,
        tolls.told(foes, tight=True) if opening else _fight(hero, foes),
        *_once(done[before:]),
        tolls.told([toll for toll in hurt if toll not in foes], tight=True),
        *_once([feats.gain(heal) for heal in heals]),
    )
    return line(hero.kind.icon, words or _fumble(facts))


def lull(turns: Sequence[Turn]) -> Text:
    """One line for all who only walked or waited."""
    walkers, idlers = list[Hero](), list[Hero]()
    for turn in turns:
        if turn.hero:
            (walkers if only(Moved, turn.facts) else idlers).append(turn.hero)
    plod = ngettext("{who} plods on.", "{who} plod on.", len(walkers), who=named(walkers))
    idle = ngettext("{who} looks busy.", "{who} look busy.", len(idlers), who=named(idlers))
    return line("👣" if walkers else "🛡", plod if walkers else None, idle if idlers else None)


def _fight(hero: Hero, foes: Sequence[tolls.Toll]) -> Text:
    if slain := [toll.figure for toll in foes if toll.slain]:
        return sentences(
            _("{hero} slays {monsters}.", hero=figure(hero), monsters=named(slain)),
            tolls.told([toll for toll in foes if not toll.slain], tight=True),
        )
    if not foes:
        return ""
    return sentences(
        _(
            "{hero} hits {monster}: {cost}.",
            hero=figure(hero),
            monster=figure(foes[0].figure),
            cost=foes[0].cost(tight=True),
        ),
        tolls.told(foes[1:], tight=True),
    )


def _fumble(facts: Sequence[Fact]) -> "Text | None":
    for fact in only(Rolled, facts):
        if not fact.roll.passed and fact.verb not in ("walk", "flank", "stalk", "recharge"):
            return actions.miss(fact)
    return None


def _hurts_a_monster(fact: Fact) -> bool:
    return isinstance(fact, Wounded) and isinstance(fact.figure, Monster)


def _once(texts: Sequence["Text | None"]) -> list[Text]:
    return [text for n, text in enumerate(texts) if text and text not in texts[:n]]
