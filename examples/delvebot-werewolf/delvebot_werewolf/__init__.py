"""Werewolf: a few of you are wolves, and nobody knows which."""

from collections.abc import Sequence
from types import MappingProxyType

from delvebot import Blank, Catalog, Chance, Game, Phase, Screen, Setup, Step, Text, hookimpl, lines
from delvebot_werewolf import rules as werewolf
from delvebot_werewolf import screens
from delvebot_werewolf.rules import DONE, Fact, State
from delvebot_werewolf.screens import View

_ = Catalog("delvebot_werewolf").gettext


class Werewolf(Game[State, View, Fact]):
    """The game as delvebot sees it."""

    id = "werewolf"
    title = _("Werewolf")
    blurb = _("Wolves eat one of you each night. Talk fast, and vote out the right friend.")
    rules = _(
        "Each night the wolves eat someone, and the seer learns one player's role. Each day you "
        "talk, and then vote to banish someone. The village wins when no wolf is left, and the "
        "wolves win when they are half of it."
    )
    seats = range(5, 13)
    minutes = 20
    nature = "mixed"  # Two teams.
    state_type = State
    has_secrets = True
    moves_are_public = True  # By day. The night is a hidden phase.
    words = MappingProxyType(
        {
            "eat": _("eat"),
            "inspect": _("inspect"),
            "howl": _("howl"),
            "vote": _("vote"),
            DONE: _("done"),
        }
    )

    def start(self, setup: Setup, chance: Chance) -> Step[State, Fact]:
        return werewolf.deal(setup.seats, chance)

    def phase(self, state: State) -> Phase | None:
        if state.hour == "night":
            return Phase("night", screens.NIGHT_SECONDS, default=DONE, hidden=True)
        return Phase("day", screens.DAY_SECONDS, default=DONE) if state.hour == "day" else None

    def awaited(self, state: State) -> Sequence[int]:
        return werewolf.awaited(state)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return werewolf.moves(state, seat)

    def blanks(self, state: State, seat: int) -> Sequence[Blank]:
        may_howl = state.hour == "night" and seat in state.wolves and seat in self.awaited(state)
        return [Blank("howl", _("One word for your pack"), str.isalpha)] if may_howl else []

    def apply(self, state: State, seat: int, move: str, chance: Chance) -> Step[State, Fact]:
        return werewolf.apply(state, seat, move, chance)

    def winners(self, state: State) -> Sequence[int] | None:
        return werewolf.winners(state)

    def view(self, state: State, seat: int | None) -> View:
        return screens.view_of(state, seat)

    def board(self, view: View, page: str) -> Screen:
        return screens.board(view)

    def hand(self, view: View) -> Text:
        return screens.hand(view)

    def tell(self, facts: Sequence[Fact]) -> Text:
        return lines(*map(screens.story, facts))


@hookimpl
def delvebot_games() -> list[Werewolf]:
    return [Werewolf()]
