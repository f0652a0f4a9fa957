import json

from tests.core.club import begin_game
from tests.core.network import words
from tests.core.relay_game import Relay


async def test_moves_are_taken_back_one_by_one_and_leave_the_record(club, network):
    [ann] = await begin_game(network, "Ann", game="relay")
    await ann.type("run", "run", "undo")
    assert "Laps [1]" in ann.screen.last
    assert "Ann took a move back." in ann.screen.last
    await ann.type("undo")
    assert "Laps [0]" in ann.screen.last
    assert (await club.table(ann)).moves == []


async def test_a_game_without_secrets_names_the_move_that_was_taken_back(network, monkeypatch):
    monkeypatch.setattr(Relay, "has_secrets", False)
    [ann] = await begin_game(network, "Ann", game="relay")
    await ann.type("run", "undo")
    assert f"Ann took back {network.can.prefix}run" in ann.screen.last


async def test_undo_stops_at_the_last_roll(club, network):
    [ann] = await begin_game(network, "Ann", game="relay")
    await ann.type("gamble", "run", "undo", "undo")
    assert "Nothing to take back" in ann.screen.last
    assert (await club.table(ann)).moves == [(0, "gamble")]


async def test_only_its_maker_takes_a_move_back(club, network):
    ann, bob = await begin_game(network, "Ann", "Bob", game="relay")
    await ann.type("run")
    await bob.type("undo")
    assert "Only Ann" in bob.screen.last
    await bob.type("wave", "undo")
    await ann.type("undo")
    assert (await club.table(ann)).moves == []


async def test_a_double_tap_on_undo_takes_back_one_move(club):
    [ann] = await begin_game(club.rich, "Ann", game="relay")
    await ann.type("run", "run")
    undo = ann.screen.button("undo")
    await ann.tap(undo)
    assert "earlier board" in (await ann.tap(undo)).text
    assert (await club.table(ann)).moves == [(0, "run")]


async def test_a_game_with_secrets_to_keep_has_no_undo(network):
    ann, _bob = await begin_game(network, "Ann", "Bob")
    await ann.type("pass", "undo")
    assert "cannot be taken back" in ann.screen.last


async def test_one_person_leads_two_seats_and_is_named_once(club):
    ann = club.rich.person("Ann")
    await ann.type("new relay")
    await ann.tap("Options")
    await ann.tap("Another seat")
    await ann.type("begin", *["run"] * 6)
    assert "🏆 Ann wins!" in words(ann.screen.board)
    await ann.type("export")
    record = json.loads(ann.screen.calls[-1][1].file.data)
    assert [seat for seat, _move in record["moves"]] == [0, 1] * 3


async def test_nobody_gets_two_seats_in_a_bluffing_game(network):
    ann = network.person("Ann")
    await ann.type("new welcome", "addseat")
    assert "one seat" in ann.screen.last
    await ann.type("new relay", "addseat", "new welcome")
    assert "Leave, and join again" in ann.screen.last


async def test_turning_a_page_leaves_the_picture_alone(club):
    [ann] = await begin_game(club.rich, "Ann", game="relay")
    await ann.tap("More")
    assert ann.screen.board.same_picture
    await ann.type("run")
    assert not ann.screen.board.same_picture
