"""Pig: roll for as long as you dare, and bank before a one takes it all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from delvebot import (
    EVERYONE,
    Catalog,
    Chance,
    Choice,
    Event,
    Game,
    Name,
    Screen,
    Setup,
    Step,
    Text,
    bold,
    hookimpl,
    lines,
    paragraphs,
)

GOAL = 100
_ = Catalog("delvebot_pig").gettext


@dataclass(frozen=True)
class State:
    """Each seat's banked score, whose turn it is, and the points at stake."""

    scores: tuple[int, ...]
    turn: int
    pot: int = 0


@dataclass(frozen=True)
class Fact:
    """A roll of the die or, without one, a hold. `pot` is what is at stake, lost or banked."""

    seat: int
    pot: int
    die: int | None = None


def roll(state: State, chance: Chance, *before: Event[Fact]) -> Step[State, Fact]:
    die = chance.pick(range(1, 7))
    if die == 1:
        lost = Event(Fact(state.turn, state.pot, die), EVERYONE)
        return roll(next_turn(state), chance, *before, lost)
    state = replace(state, pot=state.pot + die)
    events = [*before, Event(Fact(state.turn, state.pot, die), EVERYONE)]
    if state.scores[state.turn] + state.pot >= GOAL:
        return Step(bank(state), events)
    return Step(state, events, midway=not before)


def hold(state: State, chance: Chance) -> Step[State, Fact]:
    return roll(next_turn(bank(state)), chance, Event(Fact(state.turn, state.pot), EVERYONE))


def bank(state: State) -> State:
    scores = list(state.scores)
    scores[state.turn] += state.pot
    return State(tuple(scores), state.turn)


def next_turn(state: State) -> State:
    return State(state.scores, (state.turn + 1) % len(state.scores))


def story(fact: Fact) -> Text:
    who, pot = Name(fact.seat), fact.pot
    if fact.die is None:
        return _("💰 {who} banks {pot}.", who=who, pot=pot)
    if fact.die > 1:
        return _("🎲 {who} rolls {die}: {pot} in the pot.", who=who, die=fact.die, pot=pot)
    if pot:
        return _("🐷 Oink! {who} rolls 1, and the pig eats all {pot}.", who=who, pot=pot)
    return _("🐽 {who} opens with a 1. The pig goes hungry.", who=who)


class Pig(Game[State, State, Fact]):
    """The rules and the board of Pig."""

    id = "pig"
    title = _("Pig")
    blurb = _("One die, one greedy pig: how long dare you keep rolling?")
    rules = _(
        "Your turn opens with a roll, and each roll goes into the pot. Roll again, or hold to "
        "bank the pot. Roll a 1 and the pig eats it. The first to reach {goal} wins.",
        goal=GOAL,
    )
    seats = range(2, 7)
    minutes = 10
    nature = "competitive"
    state_type = State

    def start(self, setup: Setup, chance: Chance) -> Step[State, Fact]:
        return roll(State((0,) * setup.seats, chance.pick(range(setup.seats))), chance)

    def awaited(self, state: State) -> Sequence[int]:
        return [] if self.winners(state) else [state.turn]

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return ["roll", "hold"] if seat in self.awaited(state) else []

    def apply(self, state: State, seat: int, move: str, chance: Chance) -> Step[State, Fact]:
        return roll(state, chance) if move == "roll" else hold(state, chance)

    def winners(self, state: State) -> Sequence[int] | None:
        return [state.turn] if state.scores[state.turn] >= GOAL else None

    def view(self, state: State, seat: int | None) -> State:
        return state

    def board(self, view: State, page: str) -> Screen:
        scores = (
            ["🟩" * (score // 10), "⬜" * (10 - score // 10), " ", bold(score), " ", Name(seat)]
            for seat, score in enumerate(view.scores)
        )
        race = lines(bold(_("🐷 Pig · first to {goal}", goal=GOAL)), *scores)
        if self.winners(view):
            return Screen(race)
        ask = _("▶ {who} has {pot} in the pot. One more?", who=Name(view.turn), pot=view.pot)
        row = [Choice(_("🎲 Roll"), "roll"), Choice(_("💰 Hold {pot}", pot=view.pot), "hold")]
        return Screen(paragraphs(race, ask), [row])

    def tell(self, facts: Sequence[Fact]) -> Text:
        return lines(*map(story, facts))

    def summary(self, state: State) -> Mapping[str, object]:
        return {"scores": list(state.scores)}


@hookimpl
def delvebot_games() -> list[Pig]:
    return [Pig()]
