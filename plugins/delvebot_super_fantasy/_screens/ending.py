"""A mission's end: how it went, each hero's deeds, and the best roll."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from delvebot import Name, Screen, Text, join, lines, paragraphs
from delvebot_super_fantasy import _labels
from delvebot_super_fantasy._content.kinds import Harm
from delvebot_super_fantasy._picture import Deeds, ending_picture
from delvebot_super_fantasy._rules.facts import (
    Afflicted,
    Fact,
    Found,
    MonsterPhase,
    Rolled,
    TurnBegan,
    Wounded,
)
from delvebot_super_fantasy._rules.state import Hero, Monster, State
from delvebot_super_fantasy._screens.buttons import percent
from delvebot_super_fantasy._screens.first import outcome
from delvebot_super_fantasy._words import _


def ending(state: State, facts: Sequence[Fact]) -> Screen:
    deeds = deeds_of(state, facts)
    heroes = [_deeds_line(hero, its) for hero, its in zip(state.heroes, deeds, strict=True)]
    text = paragraphs(
        outcome(state),
        lines(*heroes, _("💥 damage · 💀 slain · 🎁 found · 🤕 fell")),
        _best_roll(facts),
    )
    return Screen(text, picture=ending_picture(state, deeds))


def deeds_of(state: State, facts: Sequence[Fact]) -> list[Deeds]:
    """Damage is the active hero's, or in the Monster Phase that of whoever poisoned the monster."""
    counts: defaultdict[int | None, Counter[str]] = defaultdict(Counter)
    poisoners: dict[str, int | None] = {}
    active = None
    for fact in facts:
        match fact:
            case TurnBegan(hero):
                active = hero.seat
            case MonsterPhase():
                active = None
            case Afflicted(Monster(letter=letter), Harm.POISON):
                poisoners[letter] = active
            case Wounded(Monster(letter=letter), damage, hearts_left):
                seat = poisoners.get(letter) if active is None else active
                counts[seat].update(damage=damage, kills=int(hearts_left == 0))
            case Wounded(Hero(seat=fallen), hearts_left=0):
                counts[fallen].update(falls=1)
            case Found(hero, item) if item:
                counts[hero.seat].update(finds=1)
    tallies = (counts[hero.seat] for hero in state.heroes)
    return [Deeds(t["damage"], t["kills"], t["finds"], t["falls"]) for t in tallies]


def _deeds_line(hero: Hero, deeds: Deeds) -> Text:
    figures = {"💥": deeds.damage, "💀": deeds.kills, "🎁": deeds.finds, "🤕": deeds.falls}
    shown = (f"{sign}{number}" for sign, number in figures.items() if number)
    return join(" ", [hero.kind.icon, Name(hero.seat), *shown])


def _best_roll(facts: Sequence[Fact]) -> "Text | None":
    """The least likely total of any roll that did its job."""
    rolls = [fact for fact in facts if isinstance(fact, Rolled) and fact.roll.passed]
    if not rolls:
        return None
    best = min(rolls, key=_odds_of_as_much)
    return _(
        "🎲 Best roll: {hero}, {total} with {dice}🎲. Its chance was {odds}.",
        hero=_labels.figure(best.hero),
        total=best.roll.total,
        dice=len(best.roll.faces),
        odds=percent(_odds_of_as_much(best)),
    )


def _odds_of_as_much(rolled: Rolled) -> float:
    roll = rolled.roll
    return replace(roll.test, need=roll.total).odds(len(roll.faces))
