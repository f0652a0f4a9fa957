"""What holds in every position of many seeded games."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from delvebot import EVERYONE
from delvebot._records.chance import RecordingChance
from delvebot._words.matching import matches
from delvebot_welcome._rules.state import Phase
from tests.welcome.table import GAME, say, steps

POP_UP = 200


@pytest.fixture(scope="module")
def games():
    return [list(steps(seed)) for seed in range(40)]


@pytest.fixture(scope="module")
def states(games):
    return [step.state for game in games for step in game]


def utf16_length(text):
    return len(say(text).encode("utf-16-le")) // 2


def with_other_secrets(state, seat, random):
    """The same position, with every card that `seat` has not seen dealt afresh."""
    bids = [bid for bid in state.bids if bid.seat != seat]
    held = state.held if state.turn != seat else None
    if state.run:
        # Its cards are in two places, so shuffle those that no reveal has touched.
        face_up = state.phase is Phase.FIGHT
        hidden = list(state.run.ahead[face_up:])
        random.shuffle(hidden)
        ahead = (*state.run.ahead[:face_up], *hidden)
        state = replace(state, run=replace(state.run, ahead=ahead))
    cards = [*state.deck, *(bid.monster for bid in bids), *filter(None, [held])]
    random.shuffle(cards)
    return replace(
        state,
        bids=tuple(b if b.seat == seat else replace(b, monster=cards.pop()) for b in state.bids),
        held=cards.pop() if held else state.held,
        deck=tuple(cards),
    )


def test_random_play_ends_with_one_winner_and_visits_every_phase(games, states):
    assert all(len(GAME.winners(game[-1].state)) == 1 for game in games)
    assert {state.phase for state in states} == set(Phase)


def test_an_awaited_seat_always_has_a_real_choice(states):
    assert all(len(GAME.moves(s, seat)) > 1 for s in states for seat in GAME.awaited(s))


def test_a_state_is_small_and_comes_back_from_storage_unchanged(states):
    for state in states:
        stored = msgspec.msgpack.encode(state)
        assert msgspec.msgpack.decode(stored, type=GAME.state_type) == state
        assert len(stored) < 800


def test_no_move_changes_the_state_that_it_is_given(states):
    chance = RecordingChance(Random(0), [])
    for state in states[::3]:
        before = msgspec.msgpack.encode(state)
        for move in GAME.moves(state, state.turn):
            GAME.apply(state, state.turn, move, chance)
        assert msgspec.msgpack.encode(state) == before


def test_a_view_does_not_depend_on_cards_that_its_seat_has_not_seen(states):
    random = Random(0)
    for state in states:
        for seat in (None, *range(state.seats)):
            assert GAME.view(with_other_secrets(state, seat, random), seat) == GAME.view(
                state, seat
            )


def test_the_board_and_refusals_are_the_same_from_every_view(states):
    for state in states[::3]:
        own, public = GAME.view(state, state.turn), GAME.view(state, None)
        assert GAME.board(own, "") == GAME.board(public, "")
        for typed in ("draw", "add", "add dragon", "discard orc", "discard torch", "fight"):
            assert GAME.refusal(own, typed) == GAME.refusal(public, typed)


def test_the_choices_are_the_legal_moves_and_each_label_can_be_typed(states):
    for state in states[::5]:
        rows = GAME.board(GAME.view(state, None), "").choices
        labels = {choice.move: say(choice.label) for row in rows for choice in row}
        assert list(labels) == GAME.moves(state, state.turn)
        for move, label in labels.items():
            assert len(label) <= 21
            assert matches(label, {m: [m, shown] for m, shown in labels.items()}) == [move]


def test_secrets_fit_a_pop_up(games):
    for step in (step for game in games for step in game):
        secrets = [event.fact for event in step.events if event.audience != EVERYONE]
        assert utf16_length(GAME.tell(secrets)) <= POP_UP
        assert utf16_length(GAME.hand(GAME.view(step.state, step.state.turn))) <= POP_UP


def test_no_text_uses_the_signs_that_mark_the_end_of_a_game(games):
    for step in (step for game in games[:12] for step in game):
        board = GAME.board(GAME.view(step.state, None), "").text
        story = GAME.tell([event.fact for event in step.events])
        assert not set(say([board, story])) & {"🏆", "☠"}


def test_each_run_is_one_event_that_stays_in_the_chat(games):
    for game in games:
        kept = [event for step in game for event in step.events if event.keep]
        assert tuple(event.fact.result for event in kept) == game[-1].state.results
