"""Cuts a run of facts into turns and Monster Phases, wherever it starts and ends."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from delvebot_super_fantasy._rules.facts import (
    Alarm,
    Breached,
    Chose,
    Dazed,
    Done,
    Ended,
    Escaped,
    Fact,
    Found,
    Gained,
    Handled,
    MonsterPhase,
    Moved,
    Rolled,
    Spawned,
    Sprung,
    Struck,
    Tip,
    Tracked,
    TurnBegan,
    Used,
)
from delvebot_super_fantasy._rules.state import Hero


@dataclass
class Turn:
    """The facts of one hero's turn."""

    hero: Hero | None
    """None for the tail of an action whose start was told earlier."""
    facts: list[Fact] = field(default_factory=list)

    @property
    def actions(self) -> Iterator[list[Fact]]:
        """Each roll or power with what followed it."""
        action: list[Fact] = []
        for fact in self.facts:
            if action and isinstance(fact, Rolled | Used):
                yield action
                action = []
            action.append(fact)
        if action:
            yield action


@dataclass
class Phase:
    """The facts of one Monster Phase."""

    facts: list[Fact] = field(default_factory=list)


def cut(facts: Sequence[Fact]) -> list[Turn | Phase]:
    scenes: list[Turn | Phase] = []
    for fact in facts:
        if isinstance(fact, Chose | Ended | Tip):
            continue
        last = scenes[-1] if scenes else None
        if isinstance(fact, TurnBegan):
            scenes.append(Turn(fact.hero))
            continue
        if isinstance(fact, Rolled | Used | Done | Breached | Sprung | Found | Handled | Escaped):
            if not (isinstance(last, Turn) and last.hero and last.hero.seat == fact.hero.seat):
                scenes.append(Turn(fact.hero))
        elif isinstance(fact, MonsterPhase):
            scenes.append(Phase())
        elif isinstance(fact, Alarm | Spawned | Dazed | Struck):
            if not isinstance(last, Phase):
                scenes.append(Phase())
        elif not last:
            scenes.append(Turn(_hero_in(fact)))
        scenes[-1].facts.append(fact)
    return [scene for scene in scenes if scene.facts]


def merged(scenes: Sequence[Turn | Phase]) -> list[Turn | Phase]:
    """Several rounds as one: all that the monsters did, then all that each hero did."""
    phase = Phase()
    turns = dict[int | None, Turn]()
    for scene in scenes:
        if isinstance(scene, Phase):
            phase.facts += scene.facts
        else:
            seat = scene.hero.seat if scene.hero else None
            # Whoever acted last is told last, next to the ending.
            turns[seat] = turns.pop(seat, Turn(scene.hero))
            turns[seat].facts += scene.facts
    return [phase, *turns.values()]


def _hero_in(fact: Fact) -> Hero | None:
    match fact:
        case Tracked(hero) | Moved(Hero() as hero) | Gained(Hero() as hero):
            return hero
    return None
