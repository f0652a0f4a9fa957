from dataclasses import replace

import delvebot_lanterns
from delvebot_lanterns import rules
from delvebot_lanterns.rules import Card, State

from delvebot.testing.games import GameSuite


class TestLanterns(GameSuite):
    """What every game must do, checked on Lanterns."""

    plugin = delvebot_lanterns
    game = "lanterns"

    def disguise(self, state, seat, random):
        """Shuffle the pile together with the other seats' hands, and deal them again."""
        others = [other for other in range(len(state.hands)) if other != seat]
        unseen = [*state.pile, *(card for other in others for card in state.hands[other])]
        random.shuffle(unseen)
        hands = list(state.hands)
        for other in others:
            hands[other] = tuple(sorted(unseen.pop() for _card in state.hands[other]))
        return replace(state, hands=tuple(hands), pile=tuple(unseen))


def cards(names):
    return tuple(rules.CARD_OF_MOVE[f"play {name}"] for name in names.split(", ") if name)


def table(*hands, pile=""):
    return State(tuple(map(cards, hands)), cards(pile), (0,) * len(hands), turn=0, leader=0)


def after(state, *moves):
    for move in moves:
        assert move in rules.moves(state, state.turn)
        state = delvebot_lanterns.Lanterns().apply(state, state.turn, move, None).state
    return state


def test_a_string_starts_with_any_lantern_and_never_with_a_pass():
    assert rules.moves(table("jade 1, ruby 9", "jade 2"), 0) == ["play jade 1", "play ruby 9"]


def test_a_higher_lantern_of_the_colour_or_the_same_number_outshines():
    state = after(table("jade 4, ruby 1", "jade 3, jade 5, ruby 4, ruby 9"), "play jade 4")
    assert rules.moves(state, 1) == ["play jade 5", "play ruby 4", "pass"]


def test_any_1_outshines_a_9_and_no_lower_lantern():
    state = table("jade 8, jade 9", "jade 1, ruby 1, ruby 2")
    assert rules.moves(after(state, "play jade 9"), 1) == ["play jade 1", "play ruby 1", "pass"]
    assert rules.moves(after(state, "play jade 8"), 1) == ["pass"]


def test_a_player_with_nothing_to_play_is_still_asked():
    state = after(table("jade 4, ruby 1", "ruby 2"), "play jade 4")
    assert rules.moves(state, 1) == ["pass"]


def test_a_pass_draws_a_lantern_unless_the_hand_is_full():
    full = ", ".join(f"ruby {number}" for number in range(1, 8))
    state = table("jade 8, jade 9", full, "amber 1", pile="pearl 1, pearl 2")
    state = after(state, "play jade 8", "pass", "pass")
    assert state.hands[1:] == (cards(full), cards("amber 1, pearl 1"))
    assert state.pile == (Card("pearl", 2),)


def test_when_the_rest_pass_the_last_to_hang_takes_the_string_and_starts_anew():
    state = table("jade 1, ruby 1", "jade 3, ruby 2", "jade 2, ruby 3")
    state = after(state, "play jade 1", "pass", "play jade 2", "pass", "play jade 3", "pass")
    assert state.scores == (0, 0, 0)
    state = after(state, "pass")
    assert (state.scores, state.string, state.turn) == ((0, 3, 0), (), 1)


def test_an_empty_hand_takes_the_string_at_once_and_the_most_points_win():
    state = replace(table("jade 1, jade 9", "jade 2"), scores=(3, 0))
    state = after(state, "play jade 1", "play jade 2")
    assert rules.is_over(state)
    assert (state.scores, rules.winners(state)) == ((3, 2), [0])


def test_a_tie_is_shared():
    assert rules.winners(replace(table("", "jade 1", "jade 2"), scores=(4, 1, 4))) == [0, 2]
