import json

import pytest

from delvebot import Arrived
from delvebot._records.record import read_record, replay
from tests.core.club import begin_game
from tests.core.network import Person, words


async def play_to_the_end(ann, bob):
    """Bob runs two empty dungeons."""
    await ann.type("pass")
    await bob.type("choose warrior", "draw", "discard torch")
    await ann.type("pass")


async def test_buttons_alone_lead_from_the_greeting_to_a_game(club):
    ann = club.rich.person("Ann")
    await ann.do(Arrived("added", ann.chat))
    for label in ("Play Welcome", "Add computer", "Begin"):
        await ann.tap(label)
    assert (await club.table(ann)).phase == "playing"
    assert ann.screen.board.awaited == ["ann"]


async def test_without_buttons_the_greeting_says_what_to_type(club):
    ann = club.plain.person("Ann")
    await ann.do(Arrived("added", ann.chat))
    assert "!new welcome" in ann.screen.last


@pytest.mark.parametrize(
    "typed",
    [
        "new welcome adventurer=mage first-draw-in=true",
        "NEW  Welcome to the Dungeon  Adventurer = Mage, first_draw_in: yes",
        "new mage first-draw-in",
        "new dungeon adv=mag first=on",
    ],
)
async def test_options_are_read_as_people_type_them(club, typed):
    await (ann := club.rich.person("Ann")).type(typed)
    assert (await club.table(ann)).options == {"adventurer": "mage", "first-draw-in": True}


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("new chess", "/new welcome"),
        ("new welcome adventurer=bard", "warrior, barbarian, mage, rogue, random"),
        ("new welcome speed=fast", "adventurer=warrior|"),
        ("join", "No game is on here"),
        ("again", "No game has been played here"),
        ("export", "No game has ended here"),
    ],
)
async def test_a_mistake_with_no_table_is_named(club, typed, advice):
    await (ann := club.rich.person("Ann")).type(typed)
    assert advice in ann.screen.last


async def test_options_and_game_are_picked_with_buttons(club):
    await (ann := club.rich.person("Ann")).type("new")
    for label in ("Options", "First adventurer", "Rogue"):
        await ann.tap(label)
    assert "First adventurer: Rogue" in ann.screen.last
    for label in ("Options", "Switch to Relay"):
        await ann.tap(label)
    assert (await club.table(ann)).game == "relay"
    assert len(ann.screen.messages) == 1


async def test_a_table_neither_begins_short_nor_overfills(network):
    await (ann := network.person("Ann")).type("new", "begin")
    assert "We need 1 more player" in ann.screen.last
    await ann.type("addbot", "addbot normal", "addbot rand")
    assert "🤖 Normal\n• 🤖 Normal 2\n• 🤖 Random" in words(ann.screen.board)
    await network.person("Bob").type("join")
    assert "Every seat is taken" in ann.screen.last


async def test_a_double_tap_adds_one_computer(club):
    await (ann := club.rich.person("Ann")).type("new")
    button = ann.screen.button("addbot")
    await ann.tap(button)
    await ann.tap(button)
    assert len((await club.table(ann)).seats) == 2


async def test_a_lobby_button_does_nothing_once_the_game_is_on(club):
    await (ann := club.rich.person("Ann")).type("new", "addbot")
    leave = ann.screen.button("leave")
    await ann.tap("Begin")
    assert "earlier board" in (await ann.tap(leave)).text
    assert (await club.table(ann)).phase == "playing"


async def test_a_shared_identity_gets_no_seat(club):
    await (ann := club.rich.person("Ann")).type("new")
    await Person(club.rich, None, ann.chat).type("join")
    assert "anonymously" in ann.screen.last
    assert len((await club.table(ann)).seats) == 1


async def test_new_does_not_replace_a_running_game(club, network):
    ann, bob = await begin_game(network, "Ann", "Bob")
    before = await club.table(ann)
    await bob.type("new")
    assert "A game is on here" in ann.screen.last
    assert await club.table(ann) == before


async def test_an_abandoned_lobby_expires(club, network):
    await (ann := network.person("Ann")).type("new")
    await club.wait(31 * 60)
    assert "Nobody began" in ann.screen.last
    await network.person("Bob").type("new")
    assert (await club.table(ann)).host.id == "bob"


async def test_a_computer_takes_the_seat_of_one_who_leaves_until_they_return(club, network):
    ann, bob = await begin_game(network, "Ann", "Bob")
    await ann.type("draw", "leave")
    assert bob.screen.board.awaited == ["bob"]
    assert "🤖 Ann" in words(bob.screen.board)
    await ann.type("join")
    assert "Ann is back" in words(bob.screen.board)
    assert (await club.table(ann)).host.id == "bob"


async def test_the_table_closes_when_the_last_person_leaves(club, network):
    (ann,) = await begin_game(network, "Ann", bots=["normal"])
    await ann.type("leave")
    assert (await club.table(ann)).phase == "stopped"
    assert not {"🏆", "☠"} & set(ann.screen.last)


async def test_the_host_an_admin_or_most_players_can_stop_but_no_stranger(club, network):
    ann, bob, cyd = await begin_game(network, "Ann", "Bob", "Cyd")
    await (eve := network.person("Eve")).type("stop")
    await bob.type("stop", "stop")
    assert (await club.table(ann)).phase == "playing"
    await cyd.type("stop")
    assert (await club.table(ann)).phase == "stopped"
    network.admins.add("eve")
    for stopper in (ann, eve):
        await ann.type("new")
        await stopper.type("stop")
        assert (await club.table(ann)).phase == "stopped"


async def test_only_the_last_message_of_a_game_has_the_trophy(network):
    ann, bob = await begin_game(network, "Ann🏆", "Bob")
    await play_to_the_end(ann, bob)
    assert "🏆 Bob wins!" in ann.screen.last
    assert sum("🏆" in words(message) for _how, message in ann.screen.calls) == 1


async def test_again_seats_the_same_people_and_begins_at_once_for_one(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    await play_to_the_end(ann, bob)
    again = ann.screen.button("again")
    await bob.tap(again)
    table = await club.table(ann)
    assert (table.phase, [seat.name for seat in table.seats]) == ("lobby", ["Ann", "Bob"])
    assert "newer table" in (await ann.tap(again)).text
    await ann.type("leave")
    await bob.type("addbot", "stop", "again")
    assert (await club.table(ann)).phase == "playing"


async def test_export_waits_for_the_end_and_then_replays(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    await ann.type("export")
    assert "once the game is over" in ann.screen.last
    await play_to_the_end(ann, bob)
    await ann.type("new", "export")
    record = read_record(json.loads(ann.screen.calls[-1][1].file.data))
    assert record.options == {"adventurer": "warrior", "first-draw-in": False}
    assert replay(record, club.plugins.games).winner == 1


async def test_a_network_without_files_gets_the_record_as_text(club):
    ann, bob = await begin_game(club.plain, "Ann", "Bob")
    await play_to_the_end(ann, bob)
    await ann.type("export")
    assert json.loads(ann.screen.last)["moves"][0] == [0, "pass"]
