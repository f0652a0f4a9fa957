"""The rules: a night, a day and a vote, until one side has won."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from delvebot import EVERYONE, Chance, Event, Step

Role: TypeAlias = Literal["wolf", "seer", "villager"]
Hour: TypeAlias = Literal["night", "day", "vote"]

DONE = "done"
_SEATS_A_WOLF = 4


@dataclass(frozen=True)
class State:
    """Every secret. `picks` has whom each seat has chosen in this hour."""

    roles: tuple[Role, ...]
    dead: tuple[int, ...] = ()
    day: int = 1
    hour: Hour = "night"
    picks: dict[int, int] = field(default_factory=dict)
    done: tuple[int, ...] = ()
    inspected: tuple[int, ...] = ()

    @property
    def alive(self) -> list[int]:
        return [seat for seat in range(len(self.roles)) if seat not in self.dead]

    @property
    def wolves(self) -> list[int]:
        return [seat for seat in self.alive if self.roles[seat] == "wolf"]


@dataclass(frozen=True)
class Fact:
    """Something that `seat` did or suffered, perhaps to a `target`."""

    what: Literal["dealt", "stalked", "howled", "inspected", "eaten", "voted", "banished", "spared"]
    seat: int = 0
    target: int = 0
    role: Role = "villager"
    word: str = ""


def deal(seats: int, chance: Chance) -> Step[State, Fact]:
    special: list[Role] = ["seer"]
    special += ["wolf"] * (seats // _SEATS_A_WOLF)
    villagers: list[Role] = ["villager"] * (seats - len(special))
    roles = chance.shuffle(special + villagers)
    dealt = [Event(Fact("dealt", seat, role=role), seat) for seat, role in enumerate(roles)]
    return Step(State(tuple(roles)), dealt)


def winners(state: State) -> list[int] | None:
    wolves_win = 2 * len(state.wolves) >= len(state.alive)
    if state.wolves and not wolves_win:
        return None
    return [seat for seat, role in enumerate(state.roles) if (role == "wolf") == wolves_win]


def awaited(state: State) -> list[int]:
    if winners(state) is not None:
        return []
    awake = [s for s in state.alive if state.hour != "night" or state.roles[s] != "villager"]
    return [seat for seat in awake if seat not in state.done]


def moves(state: State, seat: int) -> list[str]:
    """At night a choice can be changed until dawn, so that its speed tells nothing."""
    if seat not in awaited(state):
        return []
    if state.hour == "day":
        return [DONE]
    if state.hour == "vote":
        return [f"vote #{other + 1}" for other in state.alive if other != seat]
    if state.roles[seat] == "wolf":
        return [*(f"eat #{s + 1}" for s in state.alive if s not in state.wolves), DONE]
    return [*(f"inspect #{other + 1}" for other in state.alive if other != seat), DONE]


def apply(state: State, seat: int, move: str, chance: Chance) -> Step[State, Fact]:
    verb, _space, word = move.partition(" ")
    if verb == "howl":
        howl = Fact("howled", seat, word=word)
        return Step(state, [Event(howl, wolf) for wolf in state.wolves], free=True)
    events: list[Event[Fact]] = []
    if verb != DONE:
        target = int(word.removeprefix("#")) - 1
        state = replace(state, picks=state.picks | {seat: target})
        if verb == "eat":
            events += (Event(Fact("stalked", seat, target), wolf) for wolf in state.wolves)
        if verb != "vote":
            return Step(state, events, free=True)
        events.append(Event(Fact("voted", seat, target), EVERYONE))
    state = replace(state, done=(*state.done, seat))
    if awaited(state):
        return Step(state, events)
    if state.hour == "day":
        return Step(replace(state, hour="vote", done=()))
    return _dawn(state, chance) if state.hour == "night" else _dusk(state, events)


def _dawn(state: State, chance: Chance) -> Step[State, Fact]:
    """Wolves who do not agree, or do not choose, eat by lot."""
    wanted = _leaders([state.picks[wolf] for wolf in state.wolves if wolf in state.picks])
    victim = chance.pick(wanted or [seat for seat in state.alive if seat not in state.wolves])
    events = [Event(Fact("eaten", victim, role=state.roles[victim]), EVERYONE, keep=True)]
    seer = state.roles.index("seer")
    if (suspect := state.picks.get(seer)) is not None:
        events.append(Event(Fact("inspected", seer, suspect, state.roles[suspect]), seer))
        state = replace(state, inspected=(*state.inspected, suspect))
    return Step(replace(state, dead=(*state.dead, victim), hour="day", picks={}, done=()), events)


def _dusk(state: State, events: list[Event[Fact]]) -> Step[State, Fact]:
    accused = _leaders(list(state.picks.values()))
    verdict = Fact("spared")
    if len(accused) == 1:
        verdict = Fact("banished", accused[0], role=state.roles[accused[0]])
        state = replace(state, dead=(*state.dead, accused[0]))
    state = replace(state, day=state.day + 1, hour="night", picks={}, done=())
    return Step(state, [*events, Event(verdict, EVERYONE, keep=True)], ends_round=True)


def _leaders(picks: list[int]) -> list[int]:
    counts = Counter(picks)
    return sorted(seat for seat in counts if counts[seat] == max(counts.values()))
