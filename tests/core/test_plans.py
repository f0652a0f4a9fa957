"""Two moves as one choice, and a turn that the table takes for somebody."""

import pytest

from delvebot import Choice, Screen
from tests.core.club import begin_game
from tests.core.relay_game import Relay

PLANS = [Choice.plan("Sprint", "run", "run"), Choice.plan("Show off", "gamble", "wave")]


@pytest.fixture
def plans(monkeypatch):
    monkeypatch.setattr(Relay, "board", lambda _game, view, _page: Screen(f"Laps {view}", [PLANS]))


@pytest.fixture
def claims(monkeypatch):
    """A run is made for whoever is the last person on their first lap."""
    monkeypatch.setattr(Relay, "claim", lambda _game, laps, seat: None if laps[seat] else "run")


async def made(club, person):
    return (await club.table(person)).moves


async def choose(person, label):
    if person.screen.board.buttons:
        await person.tap(label)
    else:
        await person.type(str(person.screen.number_of(label)))


async def test_a_plan_makes_both_moves_and_the_record_has_each_by_itself(club, network, plans):
    [ann] = await begin_game(network, "Ann", game="relay")
    await choose(ann, "Sprint")
    assert await made(club, ann) == [(0, "run"), (0, "run")]
    assert "Laps [2]" in ann.screen.last


async def test_a_plan_stops_where_its_second_move_is_not_legal(club, network, plans):
    ann, _bob = await begin_game(network, "Ann", "Bob", game="relay")
    await choose(ann, "Sprint")
    assert await made(club, ann) == [(0, "run")]


async def test_the_game_sees_both_sides_of_the_first_move_and_may_stop(club, plans, monkeypatch):
    asked = []
    monkeypatch.setattr(Relay, "plan_holds", lambda _game, *question: asked.append(question))
    [ann] = await begin_game(club.rich, "Ann", game="relay")
    await ann.tap("Show off")
    assert asked == [([0], "gamble", [1], "wave")]
    assert await made(club, ann) == [(0, "gamble")]


async def test_a_double_tap_makes_a_plan_once(club, plans):
    [ann] = await begin_game(club.rich, "Ann", game="relay")
    button = ann.screen.button("Show off")
    await ann.tap(button)
    assert "earlier board" in (await ann.tap(button)).text
    assert len(await made(club, ann)) == 2


async def test_only_a_plan_on_the_board_can_be_typed(club, network, plans):
    [ann] = await begin_game(network, "Ann", game="relay")
    await ann.type("wave + gamble", "Gamble+wave")
    assert await made(club, ann) == [(0, "gamble"), (0, "wave")]


async def test_undo_takes_back_the_part_of_a_plan_that_took_no_chance(club, plans):
    [ann] = await begin_game(club.rich, "Ann", game="relay")
    await ann.tap("Show off")
    await ann.type("undo", "undo")
    assert await made(club, ann) == [(0, "gamble")]


async def test_a_turn_is_taken_only_for_the_last_person_and_counts_as_no_help(club, claims):
    ann, bob, _cat = await begin_game(club.rich, "Ann", "Bob", "Cat", game="relay")
    await ann.type("run")
    assert await made(club, ann) == [(0, "run")]
    await bob.type("run")
    table = await club.table(ann)
    assert table.moves == [(0, "run"), (1, "run"), (2, "run")]
    assert not any(seat.helped for seat in table.seats)


async def test_a_turn_that_was_taken_goes_back_with_the_move_before_it(club, claims):
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="relay")
    await ann.type("run")
    await bob.type("wave", "undo", "undo")
    assert "Only Ann" in bob.screen.last
    await ann.type("undo")
    assert await made(club, ann) == []
    assert "Laps [0, 0]" in ann.screen.last


async def test_a_turn_that_was_taken_after_a_roll_is_final(club, claims):
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="relay")
    await ann.type("gamble")
    await bob.type("undo")
    assert "Nothing to take back" in bob.screen.last
    assert len(await made(club, ann)) == 2
