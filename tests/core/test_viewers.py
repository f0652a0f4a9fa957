"""Each chat, and each player in private, has a screen and a page of its own."""

import pytest

from delvebot import Undeliverable
from tests.core.club import agree, begin_game
from tests.core.network import words


@pytest.fixture
def club(fantasy_club):
    return fantasy_club


def moves_on(board):
    return [button.move for row in board.buttons for button in row if button.move]


async def pick_heroes(*people):
    for person in people:
        await person.type(moves_on(person.screen.board)[0])


async def in_anns_turn(network, **how):
    ann, bob = await begin_game(network, "Ann", "Bob", game="super-fantasy", **how)
    await pick_heroes(ann, bob)
    await ann.type(moves_on(ann.screen.board)[0])
    assert ann.screen.board.awaited == ["ann"]
    return ann, bob


async def test_paging_in_private_leaves_the_groups_board_alone(network):
    ann, _bob = await in_anns_turn(network)
    calls = len(ann.screen.calls)
    await ann.in_private.type("more", "monsters")
    assert "Choose a monster" in words(ann.in_private.screen.board)
    assert len(ann.screen.calls) == calls


async def test_paging_in_the_group_leaves_a_private_board_alone(club):
    ann, bob = await in_anns_turn(club.rich)
    await bob.in_private.type("board")
    calls = len(bob.in_private.screen.calls)
    await ann.tap("More")
    assert "page monsters" in moves_on(ann.screen.board)
    assert len(bob.in_private.screen.calls) == calls


async def test_a_guest_chat_has_its_own_page(club):
    await (ann := club.rich.person("Ann")).type("new relay")
    await (bob := club.plain.person("Bob")).type(f"join {await ann.invite()}")
    await ann.type("begin")
    await bob.type("more")
    assert moves_on(bob.screen.board)[0] == "wave"
    await ann.type("board")
    assert moves_on(ann.screen.board)[0] == "run"


async def test_a_number_means_what_its_own_chat_shows_while_another_is_on_a_page(club):
    (ann,) = await begin_game(club.plain, "Ann", game="relay")
    await ann.in_private.say("more")
    await ann.say("1")
    assert (await club.table(ann)).moves == [(0, "run")]


async def test_a_page_tapped_in_anothers_turn_opens_in_private(club):
    ann, bob = await in_anns_turn(club.rich)
    calls = len(ann.screen.calls)
    answer = await bob.tap("More")
    assert "private chat" in answer.text
    assert answer.start == (await club.table(ann)).tag
    reader = bob.in_private
    assert moves_on(reader.screen.board)[:3] == ["page heroes", "page monsters", "page mission"]
    await reader.tap("Monsters")
    await reader.tap(reader.screen.board.buttons[0][0])
    assert "sleep on" in words(reader.screen.board).replace("Awake", "Asleep")
    assert len(reader.screen.messages) == 1
    assert len(ann.screen.calls) == calls


async def test_the_page_waits_for_someone_who_has_yet_to_open_a_private_chat(club):
    await begin_game(club.rich, "Bob", "Cyd", group="another")
    ann, bob = await in_anns_turn(club.rich)
    refusals = club.rich.faults[bob.in_private.chat]
    refusals += [Undeliverable()] * 5
    answer = await bob.tap("More")
    await ann.type("recharge", "settings clock=slow")
    assert len(refusals) == 4
    refusals.clear()
    await bob.in_private.type(f"start {answer.start}")
    assert "page monsters" in moves_on(bob.in_private.screen.board)


async def test_without_popups_a_page_in_anothers_turn_is_a_reply_with_commands(club):
    ann, bob = await in_anns_turn(club.plain)
    board = ann.screen.board
    await bob.type("more")
    assert "!page heroes" in bob.screen.last
    assert "Back" not in bob.screen.last
    await bob.type("page mission")
    assert "Experience" in bob.screen.last
    assert ann.screen.board is board


async def test_me_shows_ones_own_hero_in_anothers_turn(club, network):
    ann, bob = await in_anns_turn(network)
    board = ann.screen.board
    await bob.type("me")
    assert " Bob ❤️" in bob.screen.last.splitlines()[0]
    assert ann.screen.board is board


async def test_a_private_board_is_edited_to_the_games_end(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="relay")
    await bob.in_private.type("board")
    await ann.tap("run")
    screen = bob.in_private.screen
    assert (screen.calls[-1][0], len(screen.messages)) == ("edit", 1)
    assert screen.last.partition("\n")[2].startswith("Laps [1, 0]\n\nAnn did a run.")
    for person in (bob.in_private, ann, bob.in_private, ann, bob.in_private):
        await person.tap("run")
    assert "🏆" in screen.last
    assert (len(screen.messages), screen.board.buttons) == (1, [])


async def test_without_edits_a_private_board_comes_with_each_choice_until_one_moves_elsewhere(club):
    ann, bob = await begin_game(club.plain, "Ann", "Bob", game="relay")
    screen = bob.in_private.screen
    await bob.in_private.say("run")
    assert [text.partition("\n")[2] for text in screen.texts] == [
        "⏳ Waiting for Ann. Your next choice will come here.\n\nBob did a run."
    ]
    await ann.type("run")
    assert "Ann did a run.\n\n1) Run" in screen.last
    await bob.type("run")
    await ann.type("run")
    assert len(screen.calls) == 2


async def test_a_reader_keeps_their_page_until_the_turn_comes_to_them(club):
    ann, bob = await in_anns_turn(club.rich)
    await bob.in_private.type("page mission")
    await ann.type("move 1", "stay")
    assert "Experience" in words(bob.in_private.screen.board)
    await ann.type("end")
    assert "end" in moves_on(bob.in_private.screen.board)


async def test_a_private_board_has_nobody_elses_buttons(club):
    ann, bob = await in_anns_turn(club.rich)
    await bob.in_private.type("board")
    assert "undo" in moves_on(ann.screen.board)
    assert moves_on(bob.in_private.screen.board) == ["page map", "page more", "rules"]


async def test_a_kicked_players_private_board_is_closed(club):
    ann, bob, cyd = await begin_game(club.rich, "Ann", "Bob", "Cyd", game="relay")
    await bob.in_private.type("board")
    await agree("kick Bob", ann, cyd)
    await ann.type("run")
    (farewell,) = bob.in_private.screen.texts
    assert farewell.endswith("⏹ You are no longer at this table.")


async def test_one_tables_news_never_takes_the_place_of_anothers_private_board(club, monkeypatch):
    monkeypatch.setattr("delvebot._store.keys.SHARDS", "0")  # So that both tables share a queue.
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="relay")
    await bob.in_private.type("board", "new relay", "begin")
    own_board = bob.in_private.screen.last
    own_run = bob.in_private.screen.button("run")
    await ann.tap("run")
    assert own_board in bob.in_private.screen.texts
    assert len(bob.in_private.screen.texts) == 2
    await bob.in_private.tap(own_run)
    assert (await club.table(bob.in_private)).moves == [(0, "run")]


@pytest.mark.parametrize("page", ["options", "option adventurer"])
async def test_a_lobbys_menu_keeps_join_first_and_stays_open_when_somebody_joins(network, page):
    await (ann := network.person("Ann")).type("new welcome", f"page {page}")
    menu = moves_on(ann.screen.board)
    assert menu[0] == "join"
    bob = network.person("Bob")
    await (bob.tap("Join") if network.can.buttons else bob.say("1"))
    assert "• Bob" in words(ann.screen.board)
    assert moves_on(ann.screen.board) == menu


async def test_comparing_heroes_does_not_hide_them_from_those_who_are_choosing_too(network):
    ann, _bob = await begin_game(network, "Ann", "Bob", game="super-fantasy")
    board = ann.screen.board
    await ann.tap("Compare")
    assert ann.screen.board is board


async def test_a_computers_hero_has_no_button_to_take_the_turn(network):
    ann, bob = await begin_game(network, "Ann", "Bob", game="super-fantasy", bots=["normal"])
    await pick_heroes(ann, bob)
    labels = [button.label for row in ann.screen.board.buttons for button in row]
    assert [label.split()[1] for label in labels if "take the turn" in label] == ["Ann:", "Bob:"]


async def test_a_tap_on_someone_elses_button_says_whose_it_is(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="super-fantasy")
    await pick_heroes(ann, bob)
    assert (await ann.tap("Bob: take the turn")).text == "That button is for Bob."
