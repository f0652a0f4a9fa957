"""Rolls, lists of names, and a choice among wordings."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from delvebot import Text, join
from delvebot_super_fantasy._labels import figure
from delvebot_super_fantasy._rules.dice import STAR, Roll
from delvebot_super_fantasy._rules.facts import Fact, Figure
from delvebot_super_fantasy._rules.state import Monster
from delvebot_super_fantasy._words import _, ngettext

_FactT = TypeVar("_FactT")


def only(kind: type[_FactT], facts: Iterable[Fact]) -> list[_FactT]:
    return [fact for fact in facts if isinstance(fact, kind)]


def identity(who: Figure) -> tuple[str, str]:
    """The same in every move, while a figure's other fields change."""
    return who.kind.id, who.letter if isinstance(who, Monster) else ""


def distinct(figures: Iterable[Figure]) -> list[Figure]:
    return list({identity(who): who for who in figures}.values())


def listed(names: Sequence[Text]) -> Text:
    if len(names) < 2:
        return names
    return _("{others} and {last}", others=join(", ", names[:-1]), last=names[-1])


def named(figures: Sequence[Figure], most: int = 3) -> Text:
    """`Runt a and Guard b`. Past `most` monsters, `5 snouts`."""
    if len(figures) > most and all(isinstance(who, Monster) for who in figures):
        return ngettext("{n} snout", "{n} snouts", len(figures))
    return listed([figure(who) for who in figures])


def added_up(roll: Roll, bonus_icon: str = "") -> Text:
    """`1+2+⭐4 = 7`: what each die was worth, then the weapon's bonus."""
    terms = []
    for face in roll.faces:
        star = "⭐" if face == STAR else ""
        terms.append(f"{star}{roll.test.worth(face)}")
    if added := roll.test.added(len(roll.faces)):
        terms.append(f"{bonus_icon}{added}")
    return f"{'+'.join(terms)} = {roll.total}" if len(terms) > 1 else terms


def against(roll: Roll, bonus_icon: str = "", *, briefly: bool = False) -> Text:
    total = roll.total if briefly else added_up(roll, bonus_icon)
    return _("{total} vs {need}", total=total, need=roll.test.need)


def one_of(variant: int, *wordings: Text) -> Text:
    """`variant` is any number taken from the facts, so that a story is the same each time."""
    return wordings[variant % len(wordings)]


def sentences(*parts: "Text | None") -> Text:
    return join(" ", parts)


def line(icon: str, *parts: "Text | None") -> Text:
    """Nothing, if there is nothing but the icon."""
    words = sentences(*parts)
    return words and [icon, " ", words]
