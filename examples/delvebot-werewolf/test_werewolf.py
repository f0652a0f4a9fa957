from dataclasses import replace
from unittest.mock import Mock

import delvebot_werewolf
from delvebot_werewolf import rules
from delvebot_werewolf.rules import State

from delvebot.testing.games import GameSuite

FIVE = State(("wolf", "seer", "villager", "villager", "villager"))


class TestWerewolf(GameSuite):
    """What every game must do, checked on Werewolf."""

    plugin = delvebot_werewolf
    game = "werewolf"
    games = 1
    positions = 4

    def disguise(self, state, seat, random):
        """Deal anew the roles that the seat does not know. A choice goes with its role."""
        known = delvebot_werewolf.Werewolf().view(state, seat).known
        unknown = [other for other in range(len(state.roles)) if other not in known]
        moved = dict(zip(unknown, random.sample(unknown, len(unknown)), strict=True))
        roles = list(state.roles)
        for old, new in moved.items():
            roles[new] = state.roles[old]
        state = replace(state, roles=tuple(roles))
        if state.hour != "night":
            return state
        picks = {moved.get(who, who): target for who, target in state.picks.items()}
        return replace(state, picks=picks, done=tuple(moved.get(who, who) for who in state.done))


def after(state, *moves):
    for seat, move in moves:
        state = rules.apply(state, seat, move, Mock(pick=min)).state
    return state


def test_the_wolves_last_choice_before_dawn_counts():
    state = after(FIVE, (0, "eat #3"), (0, "eat #5"), (0, "done"), (1, "done"))
    assert (state.hour, state.dead) == ("day", (4,))


def test_a_tied_vote_banishes_nobody():
    voting = replace(FIVE, hour="vote", dead=(4,))
    state = after(voting, (0, "vote #2"), (1, "vote #1"), (2, "vote #1"), (3, "vote #2"))
    assert (state.hour, state.dead) == ("night", (4,))


def test_the_village_wins_with_its_last_wolf_and_the_wolves_at_half():
    assert rules.winners(replace(FIVE, dead=(0,))) == [1, 2, 3, 4]
    assert rules.winners(replace(FIVE, dead=(1, 2))) is None
    assert rules.winners(replace(FIVE, dead=(1, 2, 3))) == [0]
