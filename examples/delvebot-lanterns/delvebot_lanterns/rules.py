"""The rules of Lanterns: outshine the last lantern on the string, or pass."""

from dataclasses import dataclass, replace
from typing import Literal

from delvebot import EVERYONE, Chance, Event, Step

COLOURS = ("jade", "ruby", "amber", "pearl")
SPARK, BRIGHTEST = 1, 9
FULL_HAND = 7
PASS = "pass"


@dataclass(frozen=True, order=True)
class Card:
    """A lantern."""

    colour: str
    number: int

    @property
    def name(self) -> str:
        return f"{self.colour} {self.number}"

    @property
    def move(self) -> str:
        return f"play {self.name}"

    def outshines(self, other: "Card") -> bool:
        is_brighter = self.colour == other.colour and self.number > other.number
        is_spark = self.number == SPARK and other.number == BRIGHTEST
        return is_brighter or is_spark or self.number == other.number


Cards = tuple[Card, ...]

DECK = tuple(Card(colour, n) for colour in COLOURS for n in range(1, BRIGHTEST + 1))
CARD_OF_MOVE = {card.move: card for card in DECK}


@dataclass(frozen=True)
class State:
    """The whole table. `leader` hung the last lantern, and takes the string if the rest pass."""

    hands: tuple[Cards, ...]
    pile: Cards
    scores: tuple[int, ...]
    turn: int
    leader: int
    string: Cards = ()


@dataclass(frozen=True)
class Fact:
    """What a seat did, and with which cards."""

    what: Literal["hung", "passed", "drew", "took"]
    seat: int
    cards: Cards = ()


def deal(seats: int, chance: Chance) -> Step[State, Fact]:
    by_name = {card.name: card for card in DECK}
    pile = tuple(by_name[name] for name in chance.shuffle(list(by_name)))
    hands = []
    for _seat in range(seats):
        hands.append(tuple(sorted(pile[:FULL_HAND])))
        pile = pile[FULL_HAND:]
    first = chance.pick(range(seats))
    return Step(State(tuple(hands), pile, scores=(0,) * seats, turn=first, leader=first))


def is_over(state: State) -> bool:
    return not all(state.hands)


def winners(state: State) -> list[int]:
    return [seat for seat, score in enumerate(state.scores) if score == max(state.scores)]


def playable(state: State, seat: int) -> Cards:
    if seat != state.turn or is_over(state):
        return ()
    if not state.string:
        return state.hands[seat]
    return tuple(card for card in state.hands[seat] if card.outshines(state.string[-1]))


def moves(state: State, seat: int) -> list[str]:
    # Nobody is passed for, even with nothing to play: that would tell the table what they lack.
    may_pass = seat == state.turn and state.string and not is_over(state)
    plays = [card.move for card in playable(state, seat)]
    return [*plays, PASS] if may_pass else plays


def hang(state: State, card: Card) -> Step[State, Fact]:
    seat = state.turn
    state = _with_hand(state, [held for held in state.hands[seat] if held != card])
    state = replace(state, string=(*state.string, card), leader=seat)
    events = [Event(Fact("hung", seat, (card,)), EVERYONE)]
    if is_over(state):
        return _take_string(state, events)
    return Step(_next_turn(state), events)


def pass_turn(state: State) -> Step[State, Fact]:
    seat = state.turn
    events = [Event(Fact("passed", seat), EVERYONE)]
    if state.pile and len(state.hands[seat]) < FULL_HAND:
        drawn = state.pile[0]
        state = replace(state, pile=state.pile[1:])
        state = _with_hand(state, [*state.hands[seat], drawn])
        events.append(Event(Fact("drew", seat, (drawn,)), seat))
    state = _next_turn(state)
    if state.turn == state.leader:
        return _take_string(state, events)
    return Step(state, events)


def _take_string(state: State, before: list[Event[Fact]]) -> Step[State, Fact]:
    scores = list(state.scores)
    scores[state.leader] += len(state.string)
    took = Event(Fact("took", state.leader, state.string), EVERYONE)
    state = replace(state, scores=tuple(scores), string=())
    return Step(state, [*before, took], ends_round=True)


def _with_hand(state: State, cards: list[Card]) -> State:
    hands = list(state.hands)
    hands[state.turn] = tuple(sorted(cards))
    return replace(state, hands=tuple(hands))


def _next_turn(state: State) -> State:
    return replace(state, turn=(state.turn + 1) % len(state.hands))
