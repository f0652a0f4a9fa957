"""A game of a few moves, whose every message shows which table and which seat it is of."""

from msgspec import Struct

from delvebot import EVERYONE, Choice, Event, Game, Name, Screen, Step, hookimpl, lines

_MARKS = range(100_000, 1_000_000)


class State(Struct):
    mark: int
    seats: int
    turns: int = 0


def public_word(state):
    return f"PUBLIC{state.mark}"


def secret_word(state, seat):
    return f"SECRET{state.mark}-{seat}"


class Duel(Game):
    id = "duel"
    title = "Duel"
    blurb = "Strike in turn."
    rules = "The last to strike wins."
    seats = range(2, 4)
    minutes = 1
    nature = "competitive"
    has_secrets = moves_are_public = True
    state_type = State

    def start(self, setup, chance):
        state = State(chance.pick(_MARKS), setup.seats)
        return Step(state, [Event(secret_word(state, seat), seat) for seat in range(setup.seats)])

    def awaited(self, state):
        return [state.turns % state.seats] if self.winners(state) is None else []

    def moves(self, state, seat):
        return ["strike"] if seat in self.awaited(state) else []

    def apply(self, state, seat, move, chance):
        after = State(state.mark, state.seats, state.turns + 1)
        return Step(after, [Event(public_word(state), EVERYONE)])

    def winners(self, state):
        return [0] if state.turns > state.seats else None

    def view(self, state, seat):
        return state, seat

    def board(self, view, page):
        state, _seat = view
        is_on = self.winners(state) is None
        text = [public_word(state), " ", Name(state.turns % state.seats)]
        return Screen(text, [[Choice("Strike", "strike")]] if is_on else [])

    def tell(self, facts):
        return lines(*facts)

    def hand(self, view):
        state, seat = view
        return None if seat is None else secret_word(state, seat)


@hookimpl
def delvebot_games():
    return [Duel()]
