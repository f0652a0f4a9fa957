"""A hero's action in full: the roll, and what came of it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from delvebot import Text
from delvebot_super_fantasy._content.kinds import Ability, Style
from delvebot_super_fantasy._grid import name
from delvebot_super_fantasy._labels import figure
from delvebot_super_fantasy._rules.facts import (
    Afflicted,
    Fact,
    Gained,
    Moved,
    Rolled,
    Tracked,
    Used,
    Wounded,
)
from delvebot_super_fantasy._rules.state import Monster
from delvebot_super_fantasy._story import feats, tolls
from delvebot_super_fantasy._story.phrasing import added_up, line, one_of, only, sentences, against
from delvebot_super_fantasy._words import _, ngettext, worded


def action(facts: Sequence[Fact], icon: str) -> Text:
    """One line. `icon` leads it if no dice do."""
    first, *rest = facts
    if isinstance(first, Used):
        return line(icon, feats.use(first.hero, [first.source]), *_sequel(rest))
    if not isinstance(first, Rolled):
        return line(icon, *_sequel(facts))
    roll, target = first.roll, first.target
    if first.verb == "attack" and isinstance(target, Monster):
        outcome = _attack(first, target, rest)
    elif first.verb in ("walk", "flank", "stalk"):
        outcome = _walk(first, rest)
    else:
        outcome = sentences(_attempt(first), *_sequel(rest))
    bonus_icon = first.weapon.icon if first.weapon else ""
    dice = added_up(roll) if first.verb == "move" else against(roll, bonus_icon)
    return line("🎲", [dice, "."], outcome)


def miss(fact: Rolled) -> Text:
    """A failed attack or test."""
    hero = figure(fact.hero)
    match fact.verb, fact.target:
        case "attack", Monster() as target:
            monster = figure(target)
            return one_of(
                _luck(fact),
                _("{hero} misses {monster} by a mile.", hero=hero, monster=monster),
                _("{hero} only tickles {monster}.", hero=hero, monster=monster),
                _("{hero} gives {monster} a nice breeze.", hero=hero, monster=monster),
            )
        case "pick", _:
            return _("{hero} loses an argument with the lock.", hero=hero)
        case "break", _:
            return _("{hero} bounces off the door.", hero=hero)
        case "smash", _:
            return _("{hero} fights the barrel. The barrel wins.", hero=hero)
    return _("{hero} tries hard, and nothing happens.", hero=hero)


def _attack(fact: Rolled, target: Monster, rest: Sequence[Fact]) -> Text:
    if not fact.roll.passed:
        return sentences(miss(fact), *_sequel(rest))
    hero, monster = figure(fact.hero), figure(target)
    harm = [
        each for each in rest if isinstance(each, Wounded | Afflicted) and each.figure is target
    ]
    toll = next(iter(tolls.count(harm)), None)
    if toll and toll.slain:
        blow = one_of(
            _luck(fact),
            _("{hero} flattens {monster} for good!", hero=hero, monster=monster),
            _("{hero} turns {monster} into bacon!", hero=hero, monster=monster),
            _("{hero} slays {monster}, to general surprise!", hero=hero, monster=monster),
        )
    else:
        style = fact.weapon.style if fact.weapon else None
        blow = [_hit(style, hero, monster), [": ", toll.cost()] if toll else "", "."]
    return sentences(
        _("From behind!") if fact.from_behind else None,
        blow,
        *_sequel([each for each in rest if each not in harm]),
    )


def _hit(style: Style | None, hero: Text, monster: Text) -> Text:
    if style is Style.RANGED:
        return _("{hero} punctures {monster}", hero=hero, monster=monster)
    if style is Style.MAGIC:
        return _("{hero} zaps {monster}", hero=hero, monster=monster)
    return _("{hero} wallops {monster}", hero=hero, monster=monster)


def _walk(fact: Rolled, rest: Sequence[Fact]) -> Text:
    if not (moves := only(Moved, rest)):
        return sentences(*_sequel(rest))
    hero, target, moved = figure(fact.hero), fact.target, moves[0]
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
    return sentences(walk, *_sequel([each for each in rest if each is not moved]))


def _attempt(fact: Rolled) -> "Text | None":
    """A passed test needs no sentence, since what it did follows."""
    hero = figure(fact.hero)
    if fact.verb == "move":
        steps = fact.roll.total
        return ngettext("{hero} may take {n} step.", "{hero} may take {n} steps.", steps, hero=hero)
    if isinstance(fact.target, Ability):
        return _("{hero} warms up {ability}.", hero=hero, ability=worded(fact.target.name))
    return None if fact.roll.passed else miss(fact)


def _sequel(facts: Sequence[Fact]) -> Iterator["Text | None"]:
    """In order, but for the charged abilities, which would interrupt."""
    for _kind, alike in groupby(sorted(facts, key=_is_charge), _kind_of):
        run = list(alike)
        if gains := only(Gained, run):
            yield feats.gain(gains)
        elif isinstance(run[0], Wounded | Afflicted):
            if any(wound.cause == "furniture" for wound in only(Wounded, run)):
                yield _("Right into the furniture!")
            yield tolls.told(tolls.count(run))
        else:
            for fact in run:
                yield _moved(fact) if isinstance(fact, Moved) else feats.feat(fact)
                yield feats.chore(fact)


def _moved(fact: Moved) -> Text:
    who, square = figure(fact.figure), name(fact.to)
    if not fact.steps:
        return _("{who} lands on {square}.", who=who, square=square)
    if fact.pinned:
        return _("{who} bumps into trouble at {square}.", who=who, square=square)
    return one_of(
        fact.to + fact.steps,
        _("{who} scurries to {square}.", who=who, square=square),
        _("{who} shuffles bravely to {square}.", who=who, square=square),
    )


def _kind_of(fact: Fact) -> object:
    if isinstance(fact, Gained):
        return fact.what, fact.amount
    return isinstance(fact, Wounded | Afflicted)


def _is_charge(fact: Fact) -> bool:
    return isinstance(fact, Tracked) and fact.change == "full"


def _luck(fact: Rolled) -> int:
    return sum(fact.roll.faces) + len(fact.roll.faces) + fact.hero.seat
