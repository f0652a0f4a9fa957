"""A third party's game, as short as can be: whoever grabs wins, and computers always do."""

from delvebot import Computer, Game, Screen, Step, hookimpl


class Grab(Game):
    id = "grab"
    title = "Grab"
    blurb = "Be greedy."
    rules = "Grab, or wait."
    seats = range(2, 5)
    minutes = 98
    several_seats = True
    state_type = tuple[int, int, bool]

    def start(self, setup, chance):
        return Step((setup.seats, 0, False))

    def awaited(self, state):
        return [] if state[2] else [state[1]]

    def moves(self, state, seat):
        return ["grab", "wait"] if seat in self.awaited(state) else []

    def apply(self, state, seat, move, chance):
        seats = state[0]
        return Step((seats, seat, True) if move == "grab" else (seats, (seat + 1) % seats, False))

    def winners(self, state):
        return [state[1]] if state[2] else None

    def view(self, state, seat):
        return state

    def board(self, view, page):
        return Screen("A coin.")

    def tell(self, facts):
        return ""


@hookimpl
def delvebot_games():
    return [Grab()]


@hookimpl
def delvebot_computers():
    return [Computer("grab", "normal", lambda *_given: "grab")]
