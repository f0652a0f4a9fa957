"""The coach as the core sees it."""

from collections.abc import Sequence

from delvebot import Coach, Decision, Lesson
from delvebot_welcome._coach import lessons, verdicts
from delvebot_welcome._computer import judge
from delvebot_welcome._rules.state import State
from delvebot_welcome._rules.view import View


class WelcomeCoach(Coach[State, View]):
    """Gives a player their best decision, and their costliest one or two."""

    def review(self, decisions: Sequence[Decision[View]]) -> list[Lesson]:
        best = verdicts.best(decisions)
        praise = [lessons.praise(best)] if best else []
        mistakes = enumerate(verdicts.costliest(decisions))
        return praise + [lessons.fault(each, is_costliest=rank == 0) for rank, each in mistakes]

    def chances(self, state: State) -> Sequence[float]:
        return judge.chances(state)
