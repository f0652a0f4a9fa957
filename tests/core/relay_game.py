"""A game with what Welcome to the Dungeon lacks: pictures, pages, free moves, seats at once."""

from delvebot import (
    EVERYONE,
    Choice,
    Event,
    Game,
    Name,
    Picture,
    Screen,
    Step,
    Styled,
    hookimpl,
    lines,
)

GOAL = 3


class Relay(Game):
    id = "relay"
    title = "Relay"
    blurb = "Everybody runs."
    rules = "Run three times."
    seats = range(1, 4)
    minutes = 99
    has_secrets = moves_are_public = can_undo = several_seats = True
    state_type = list[int]

    def start(self, setup, chance):
        return Step([0] * setup.seats)

    def awaited(self, state):
        return [seat for seat, laps in enumerate(state) if laps == min(state) < GOAL]

    def moves(self, state, seat):
        running = ["run", "ramble", "gamble", "crash"] if seat in self.awaited(state) else []
        return [*running, "wave"] if min(state) < GOAL else []

    def apply(self, state, seat, move, chance):
        if move == "crash":
            raise ZeroDivisionError
        if move == "gamble":
            chance.pick([1, 2])
        events = [Event((seat, move), EVERYONE)] * (100 if move == "ramble" else 1)
        laps = [laps + (number == seat and move != "wave") for number, laps in enumerate(state)]
        return Step(laps, events, free=move == "wave")

    def winners(self, state):
        return range(len(state)) if min(state) == GOAL else None

    def view(self, state, seat):
        return state

    def board(self, view, page):
        rows = [[Choice("Wave", "wave")]] if page else [[Choice("Run", "run")]]
        picture = Picture(bytes(view), Styled(f"track {view}", "block"))
        return Screen(f"Laps {view}", [*rows, [Choice.page("More", "more")]], picture)

    def tell(self, facts):
        return lines(*([Name(seat), f" did a {move}."] for seat, move in facts))

    def hand(self, view):
        return lines(*(f"Secret number {number} of many." for number in range(15)))

    def draw(self, scene, say):
        return b"PNG" + scene


@hookimpl
def delvebot_games():
    return [Relay()]
