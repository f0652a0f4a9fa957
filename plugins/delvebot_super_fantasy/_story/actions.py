"""A hero's action in full: the roll, and what came of it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from delvebot import Text
from delvebot_super_fantasy._content.kinds import Ability
from delvebot_super_fantasy._grid import name
from delvebot_super_fantasy._labels import figure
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
from delvebot_super_fantasy._story.phrasing import added_up, against, line, one_of, only, sentences
from delvebot_super_fantasy._words import _, ngettext, worded


def action(hero: Hero | None, facts: Sequence[Fact]) -> Text:
    icon = hero.kind.icon if hero else "💥"
    first, *rest = facts
    if isinstance(first, Used):
        return line(icon, interactions.use(first), *_consequences(rest))
    if not isinstance(first, Rolled):
        return line(icon, *_consequences(facts))
    roll = first.roll
    target = first.target
    if first.verb == "attack" and isinstance(target, Monster):
        outcome = _attack(first, target, rest)
    elif first.verb in WALKS:
        outcome = _walk(first, rest)
    else:
        outcome = sentences(_attempt(first), *_consequences(rest))
    bonus_icon = first.weapon.icon if first.weapon else ""
    dice = added_up(roll) if first.verb == "move" else against(roll, bonus_icon)
    return line("🎲", [dice, "."], outcome)


def _attack(fact: Rolled, target: Monster, rest: Sequence[Fact]) -> Text:
    harm = [
        each for each in rest if isinstance(each, Wounded | Afflicted) and each.figure is target
    ]
    if not harm:
        return sentences(_attempt(fact), *_consequences(rest))
    (injury,) = damage.count(harm)
    return sentences(
        _("From behind!") if fact.from_behind else None,
        _("Ambush!") if fact.ambush else None,
        hits.kill(fact.hero, [target])
        if injury.slain
        else hits.hit(fact.hero, target, fact.weapon, injury.cost()),
        *_consequences([each for each in rest if each not in harm]),
    )


def _walk(fact: Rolled, rest: Sequence[Fact]) -> Text:
    if not (moves := only(Moved, rest)):
        return sentences(*_consequences(rest))
    hero = figure(fact.hero)
    target = fact.target
    moved = moves[0]
    if not fact.roll.passed:
        walk: Text = _("{hero} runs out of puff at {square}.", hero=hero, square=name(moved.to))
    elif isinstance(target, Monster) and fact.verb == "flank":
        walk = _("{hero} sneaks up behind {monster}.", hero=hero, monster=figure(target))
    elif isinstance(target, Monster) and fact.verb == "stalk":
        walk = _("{hero} looks for a shot at {monster}.", hero=hero, monster=figure(target))
    elif isinstance(target, Monster):
        walk = _("{hero} goes for {monster}.", hero=hero, monster=figure(target))
    else:
        walk = _moved(moved)
    return sentences(walk, *_consequences([each for each in rest if each is not moved]))


def _attempt(fact: Rolled) -> "Text | None":
    """A passed test needs no sentence, since what it did follows."""
    hero = figure(fact.hero)
    if fact.verb == "move":
        steps = fact.roll.total
        return ngettext("{hero} may take {n} step.", "{hero} may take {n} steps.", steps, hero=hero)
    if isinstance(fact.target, Ability):
        return _("{hero} warms up {ability}.", hero=hero, ability=worded(fact.target.name))
    return None if fact.roll.passed else hits.failure(fact)


def _consequences(facts: Sequence[Fact]) -> Iterator["Text | None"]:
    """In order, but for the charged abilities, which would interrupt."""
    for _kind, alike in groupby(facts, _kind_of):
        run = list(alike)
        if gains := only(Gained, run):
            yield interactions.gain(gains)
        elif isinstance(run[0], Wounded | Afflicted):
            if any(wound.cause == "furniture" for wound in only(Wounded, run)):
                yield _("Right into an obstacle!")
            yield damage.told(damage.count(run))
        else:
            for fact in run:
                yield _moved(fact) if isinstance(fact, Moved) else interactions.interaction(fact)
                yield interactions.chore(fact)
    yield interactions.charged(facts)


def _moved(fact: Moved) -> Text:
    who = figure(fact.figure)
    square = name(fact.to)
    if not fact.steps:
        return _("{who} lands on {square}.", who=who, square=square)
    if fact.pinned:
        return _("{who} bumps into trouble at {square}.", who=who, square=square)
    return one_of(
        fact.to + fact.steps,
        _("{who} scurries to {square}.", who=who, square=square),
        _("{who} shuffles bravely to {square}.", who=who, square=square),
        _("{who} tiptoes loudly to {square}.", who=who, square=square),
    )


def _kind_of(fact: Fact) -> object:
    if isinstance(fact, Gained):
        return fact.what, fact.amount
    return isinstance(fact, Wounded | Afflicted)
