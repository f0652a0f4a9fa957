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
class Toll:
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


def count(facts: Iterable[Fact]) -> list[Toll]:
    tolls: dict[tuple[str, str], Toll] = {}
    for fact in facts:
        if isinstance(fact, Wounded | Afflicted):
            toll = tolls.setdefault(identity(fact.figure), Toll(fact.figure))
            if isinstance(fact, Wounded):
                toll.damage += fact.damage
                toll.hearts_left = fact.hearts_left
                toll.falls += not fact.hearts_left
            elif fact.harm not in toll.statuses:
                toll.statuses.append(fact.harm)
    return list(tolls.values())


def told(tolls: Sequence[Toll], *, tight: bool = False) -> Text:
    """The slain, the hurt, and the heroes who went down."""
    slain = [toll.figure for toll in tolls if toll.slain]
    alike: dict[str, list[Toll]] = {}
    for toll in tolls:
        if not toll.slain:
            alike.setdefault(repr(toll.cost(tight=tight)), []).append(toll)
    after_name, between = (" ", ", ") if tight else (": ", ". ")
    hurt = [
        [named([toll.figure for toll in same]), after_name, same[0].cost(tight=tight)]
        for same in alike.values()
    ]
    deaths = ngettext("{who} keels over.", "{who} keel over.", len(slain), who=named(slain))
    return sentences(deaths if slain else None, hurt and [join(between, hurt), "."], fallen(tolls))


def fallen(tolls: Sequence[Toll]) -> Text:
    down = [toll for toll in tolls if toll.falls and isinstance(toll.figure, Hero)]
    if not down:
        return ""
    who, rounds = named([toll.figure for toll in down]), sum(toll.falls for toll in down)
    return sentences(
        ngettext("{who} goes down!", "{who} go down!", len(down), who=who),
        ngettext("{n} round is lost.", "{n} rounds are lost.", rounds),
    )
