"""The bidding: draw or pass, until one player is left."""

from msgspec.structs import replace

from delvebot import EVERYONE, Chance, Event, Step
from delvebot_welcome._rules import run
from delvebot_welcome._rules.cards import DECK, Adventurer, Monster, Tile
from delvebot_welcome._rules.facts import Added, Chose, Discarded, Drew, Fact, Opened, Passed
from delvebot_welcome._rules.hero import equip
from delvebot_welcome._rules.state import Bid, Phase, State


def open_game(state: State, chance: Chance) -> Step[State, Fact]:
    state = _deal(state, chance)
    return Step(state, [Event(Opened(state.turn), EVERYONE)])


def choose(state: State, adventurer: Adventurer, chance: Chance) -> Step[State, Fact]:
    """The last runner picks the adventurer, even when out, and bids first if still in."""
    chose = Event(Chose(state.turn, adventurer), EVERYONE)
    return Step(_deal(replace(state, adventurer=adventurer), chance), [chose])


def must_add(state: State) -> bool:
    """Whether a card drawn now could not be discarded."""
    if state.first_draw_in and all(bid.seat != state.turn for bid in state.bids):
        return True
    return not state.tiles


def draw(state: State) -> Step[State, Fact]:
    monster = state.deck[0]
    forced = must_add(state)
    drew = Event(Drew(monster, equip(state.adventurer, state.tiles), forced), state.turn)
    state = replace(state, phase=Phase.PLACE, deck=state.deck[1:], held=monster)
    return _then(drew, place(state)) if forced else Step(state, [drew], midway=True)


def place(state: State, tile: Tile | None = None) -> Step[State, Fact]:
    """Add the drawn card to the dungeon, or set it aside together with a tile."""
    assert state.held is not None
    fact = Added(state.turn) if tile is None else Discarded(state.turn, tile)
    state = replace(state, held=None, bids=(*state.bids, Bid(state.turn, state.held, tile)))
    return _then(Event(fact, EVERYONE), _next_turn(state))


def pass_(state: State) -> Step[State, Fact]:
    passed = Event(Passed(state.turn, deck_empty=not state.deck), EVERYONE)
    return _then(passed, _next_turn(replace(state, passed=(*state.passed, state.turn))))


def _deal(state: State, chance: Chance) -> State:
    deck = tuple(map(Monster.by_id, chance.shuffle([monster.id for monster in DECK])))
    return replace(state, phase=Phase.BID, deck=deck, turn=_bidder_from(state, state.turn))


def _next_turn(state: State) -> Step[State, Fact]:
    state = replace(state, phase=Phase.BID, turn=_bidder_from(state, state.turn + 1))
    if len(state.bidders) == 1:
        return run.enter(state)
    return Step(state) if state.deck else pass_(state)


def _bidder_from(state: State, seat: int) -> int:
    return min(state.bidders, key=lambda bidder: (bidder - seat) % state.seats)


def _then(event: Event[Fact], step: Step[State, Fact]) -> Step[State, Fact]:
    return Step(step.state, [event, *step.events])
