"""When each tip is given.

Computers go last, so a round's first turn is a person's, and its every move may bring a tip about
what that hero faces. The rest of the round may be told all at once: it gets a single tip, and only
about something that has just happened.
"""

from collections.abc import Sequence
from itertools import islice

from delvebot_super_fantasy._content.mission import Thing
from delvebot_super_fantasy._rules.facts import (
    Afflicted,
    Alarm,
    Fact,
    Found,
    Levelled,
    RoundBegan,
    Spawned,
    Sprung,
    Struck,
    Tip,
    Wounded,
)
from delvebot_super_fantasy._rules.state import Hero, Monster, State, Whereabouts
from delvebot_super_fantasy._story.phrasing import only
from delvebot_super_fantasy._story.tip_conditions import MOMENTS, Situation

_EXPLAINS: dict[type[Fact], str] = {
    Afflicted: "statuses",
    Found: "items",
    Levelled: "levels",
    Sprung: "traps",
}


def teach(state: State, facts: Sequence[Fact]) -> list[Tip]:
    """The tips for the move that led to `state`. They are noted in `state.taught`."""
    if not state.content.mission.teaches or not state.round or state.result:
        return []
    if any(hero.whereabouts is Whereabouts.ESCAPED for hero in state.heroes):
        return []  # The computers may be on their own, and there is only leaving left to do.
    happened = [topic for topic in _happened(facts) if topic not in state.taught]
    if not state.taught:
        topics = ["clock", "dice" if state.turn else "order"]
    elif state.turn and sum(hero.has_played for hero in state.heroes) == 1:
        now = Situation(state, state.turn, facts)
        due = (
            topic
            for topic, matters in MOMENTS.items()
            if topic not in state.taught and (topic in happened or matters(now))
        )
        topics = list(islice(due, 1))
    else:
        allowance = f"round {state.round - len(only(RoundBegan, facts))}"
        topics = [] if allowance in state.taught else happened[:1]
        if topics:
            state.taught += (allowance,)
    # The first dice buttons come with this tip. Version 1 stored its odds tip a move later.
    if "dice" in topics and state.content.rules > 1:
        topics.append("odds")
    state.taught += tuple(topics)
    return list(map(Tip, topics))


def _happened(facts: Sequence[Fact]) -> list[str]:
    """The most urgent first."""
    topics = set(map(_explains, facts))
    return [topic for topic in MOMENTS if topic in topics]


def _explains(fact: Fact) -> str | None:
    match fact:
        case Wounded(Hero(), hearts_left=0):
            return "down"
        case Struck(outcome="armour"):
            return "armour"
        case Struck():
            return "shields"
        case Alarm(fate=fate):
            return "noise" if fate else "sleepers"
        case Spawned(Thing(), monster=Monster()):
            return "portals"
    return _EXPLAINS.get(type(fact))
