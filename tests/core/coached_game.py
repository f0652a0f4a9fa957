"""Relay, with a coach who praises the first run and faults every gamble."""

from delvebot import Coach, Lesson, hookimpl
from tests.core.relay_game import GOAL, Relay


class RelayCoach(Coach):
    def review(self, decisions):
        runs = [each for each in decisions if each.move == "run"]
        gambles = [each for each in decisions if each.move == "gamble"]
        return [
            *(Lesson(each.number, "Good", f"You ran at {each.view}.", False) for each in runs[:1]),
            *(Lesson(each.number, "Bad", f"You gambled at {each.view}.", True) for each in gambles),
        ]

    def chances(self, state):
        return [laps / GOAL for laps in state]


class CoachedRelay(Relay):
    id = "coached"
    title = "Coached"
    coach = RelayCoach()


@hookimpl
def delvebot_games():
    return [CoachedRelay()]
