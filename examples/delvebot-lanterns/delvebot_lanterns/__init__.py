"""Lanterns: outshine the last lantern, and take the whole string home."""

from collections.abc import Mapping, Sequence

from delvebot import (
    Beat,
    Catalog,
    Chance,
    Computer,
    Game,
    Screen,
    Setup,
    Stage,
    Step,
    Text,
    hookimpl,
    lines,
)
from delvebot_lanterns import computer, screens, stage
from delvebot_lanterns import rules as lanterns
from delvebot_lanterns.rules import CARD_OF_MOVE, PASS, Fact, State
from delvebot_lanterns.views import View, view_of

_ = Catalog("delvebot_lanterns").gettext


class Lanterns(Game[State, View, Fact]):
    """The game as delvebot sees it."""

    id = "lanterns"
    title = _("Lanterns")
    blurb = _("Let your friends fill the string with lanterns, then outshine them and take it all.")
    rules = _(
        "You hold seven lanterns, in four colours from 1 to 9. In turn, hang one that outshines "
        "the last on the string: a higher one of its colour, or the same number in any colour. "
        "Any 1 outshines a 9. Or pass, and draw one if you hold fewer than seven. When all the "
        "others pass, you take the string, a point for each lantern, and start a new one. Whoever "
        "empties their hand takes that string at once, and ends the game. The most points win."
    )
    seats = range(2, 5)
    minutes = 5
    nature = "competitive"
    state_type = State
    has_secrets = True
    words = screens.WORDS

    def start(self, setup: Setup, chance: Chance) -> Step[State, Fact]:
        return lanterns.deal(setup.seats, chance)

    def awaited(self, state: State) -> Sequence[int]:
        return [] if lanterns.is_over(state) else [state.turn]

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return lanterns.moves(state, seat)

    def apply(self, state: State, seat: int, move: str, chance: Chance) -> Step[State, Fact]:
        if move == PASS:
            return lanterns.pass_turn(state)
        return lanterns.hang(state, CARD_OF_MOVE[move])

    def winners(self, state: State) -> Sequence[int] | None:
        return lanterns.winners(state) if lanterns.is_over(state) else None

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def board(self, view: View, page: str) -> Screen:
        return screens.board(view)

    def hand(self, view: View) -> "Text | None":
        return screens.hand(view)

    def refusal(self, view: View, typed: str) -> "Text | None":
        return screens.refusal(view, typed)

    def tell(self, facts: Sequence[Fact]) -> Text:
        return lines(*map(screens.story, facts))

    def stage(self, view: View, page: str) -> Stage:
        return stage.table(view)

    def beats(self, before: View, facts: Sequence[Fact], after: View) -> Sequence[Beat]:
        return list(stage.beats(before, facts, after))

    def summary(self, state: State) -> Mapping[str, object]:
        return {"scores": list(state.scores)}


@hookimpl
def delvebot_games() -> list[Lanterns]:
    return [Lanterns()]


@hookimpl
def delvebot_computers() -> list[Computer]:
    return [Computer("lanterns", "normal", computer.choose)]
