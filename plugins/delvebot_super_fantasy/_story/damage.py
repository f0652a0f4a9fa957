"""Who was hurt, added up for each figure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from delvebot import Text, join
from delvebot_super_fantasy._content.kinds import Harm
from delvebot_super_fantasy._labels import HARMS
from delvebot_super_fantasy._rules.facts import Afflicted, Fact, Figure, Wounded
from delvebot_super_fantasy._rules.state import Hero, Monster
from delvebot_super_fantasy._story.phrasing import identity, named, sentences
from delvebot_super_fantasy._words import _, ngettext

_STATUSES = {Harm.POISON: _("poison"), Harm.STUN: _("stun")}


@dataclass
class Injury:
    """All the harm that one figure took in a stretch of the story."""

    figure: Figure
    damage: int = 0
    hearts_left: int = 0
    falls: int = 0
    statuses: list[Harm] = field(default_factory=list)

    @property
    def slain(self) -> bool:
        return self.falls > 0 and isinstance(self.figure, Monster)

    def cost(self, *, tight: bool = False) -> Text:
        """Hearts lost and left, and statuses. A tight one is only signs."""
        hearts = f"−{self.damage}❤️" if self.damage else ""
        statuses = [] if self.falls else self.statuses
        if tight:
            return hearts + "".join(HARMS[harm] for harm in statuses)
        left = self.hearts_left
        return join(
            ", ",
            [
                ngettext("{lost} ({n} left)", "{lost} ({n} left)", left, lost=hearts)
                if left
                else hearts,
                *([HARMS[harm], " ", _STATUSES[harm]] for harm in statuses),
            ],
        )


def count(facts: Iterable[Fact]) -> list[Injury]:
    injuries: dict[tuple[str, str], Injury] = {}
    for fact in facts:
        if isinstance(fact, Wounded | Afflicted):
            injury = injuries.setdefault(identity(fact.figure), Injury(fact.figure))
            if isinstance(fact, Wounded):
                injury.damage += fact.damage
                injury.hearts_left = fact.hearts_left
                injury.falls += not fact.hearts_left
            elif fact.harm not in injury.statuses:
                injury.statuses.append(fact.harm)
    return list(injuries.values())


def told(injuries: Sequence[Injury], *, tight: bool = False) -> Text:
    """The slain, the hurt, and the heroes who went down."""
    slain = [injury.figure for injury in injuries if injury.slain]
    alike: dict[str, list[Injury]] = {}
    for injury in injuries:
        if not injury.slain:
            alike.setdefault(repr(injury.cost(tight=tight)), []).append(injury)
    after_name, between = (" ", ", ") if tight else (": ", ". ")
    hurt = [
        [named([injury.figure for injury in same]), after_name, same[0].cost(tight=tight)]
        for same in alike.values()
    ]
    deaths = ngettext("{who} keels over.", "{who} keel over.", len(slain), who=named(slain))
    return sentences(
        deaths if slain else None, hurt and [join(between, hurt), "."], fallen(injuries)
    )


def fallen(injuries: Sequence[Injury]) -> Text:
    down = [injury for injury in injuries if injury.falls and isinstance(injury.figure, Hero)]
    if not down:
        return ""
    who = named([injury.figure for injury in down])
    rounds = sum(injury.falls for injury in down)
    return sentences(
        ngettext("{who} goes down!", "{who} go down!", len(down), who=who),
        ngettext("{n} round is lost.", "{n} rounds are lost.", rounds),
    )
