import pytest

from delvebot import Chat, Left, Moved
from tests.core.club import agree, begin_game
from tests.core.network import Person, words


async def names(club, person):
    return [seat.name for seat in (await club.table(person)).seats]


@pytest.mark.parametrize("command", ["stop", "kick Bob", "settings clock=off", "invite"])
async def test_a_stranger_changes_nothing(club, network, command):
    ann, _bob = await begin_game(network, "Ann", "Bob")
    before = await club.table(ann)
    await network.person("Eve").type(command)
    assert ann.screen.last.startswith("Eve: Only ")
    assert await club.table(ann) == before


@pytest.mark.parametrize("who", [["Ann", "Cyd"], ["Admin"]])
@pytest.mark.parametrize("named", ["bob", "BOB ", "2", "#2"])
async def test_most_players_or_an_admin_kick_for_good(club, network, who, named):
    ann, bob, _cyd = await begin_game(network, "Ann", "Bob", "Cyd")
    network.admins.add("admin")
    await ann.type("pass")
    await bob.type("draw")
    await agree(f"kick {named}", *map(network.person, who))
    assert ann.screen.board.awaited == ["cyd"]
    secrets = len(bob.in_private.screen.calls)
    await bob.type("join", "me")
    assert await names(club, ann) == ["Ann", "Normal", "Cyd"]
    assert len(bob.in_private.screen.calls) == secrets


async def test_a_kick_button_never_lands_on_whoever_has_that_number_now(club):
    ann, bob, cyd = (club.rich.person(name) for name in ("Ann", "Bob", "Cyd"))
    await ann.type("new")
    for guest in (bob, cyd):
        await guest.type("join")
    await ann.type("addbot", "kick")
    button = ann.screen.button("✖ Bob")
    await ann.tap(button)
    await ann.tap(button)
    await bob.type("join")
    assert "You were removed" in ann.screen.last
    await cyd.type("kick normal")
    assert await names(club, ann) == ["Ann", "Cyd"]


async def test_most_players_can_kick_but_not_a_host_who_is_playing(club):
    ann, bob, cyd, _dan = await begin_game(club.rich, "Ann", "Bob", "Cyd", "Dan")
    await bob.type("kick ann")
    assert "Only an admin" in ann.screen.last
    await bob.type("kick dan", "kick dan")
    await cyd.type("kick dan")
    assert "1 more vote: /kick #4" in words(ann.screen.board)
    await club.wait(301)
    await cyd.type("kick dan")
    assert await names(club, ann) == ["Ann", "Bob", "Cyd", "Normal"]


@pytest.mark.parametrize(("clock", "seconds"), [("normal", 301), ("off", 901)])
async def test_a_vanished_host_has_no_vote(club, clock, seconds):
    ann, bob, cat, _dan = await begin_game(club.rich, "Ann", "Bob", "Cat", "Dan")
    club.rich.admins.add("admin")
    await club.rich.person("Admin").type(f"settings {clock}")
    await agree("stop", bob, cat)
    assert (await club.table(ann)).phase == "playing"
    await club.wait(seconds)
    await bob.type("stop")
    assert (await club.table(ann)).phase == "stopped"


async def test_settings_last_and_are_shared_with_topics(club, network):
    await (ann := network.person("Ann")).type("settings clock=slow")
    assert "Only an admin" in ann.screen.last
    network.admins.add("ann")
    await ann.type("settings Clock: SLOW", "settings clock=never")
    assert "fast, normal, slow, off" in ann.screen.last
    await (bob := network.person("Bob", topic="7")).type("new")
    assert "Clock: slow" in bob.screen.last


async def test_settings_by_buttons_and_by_vote(club):
    ann, bob, cyd = await begin_game(club.rich, "Ann", "Bob", "Cyd")
    await bob.type("settings")
    fast = bob.screen.button("Clock: fast")
    await bob.tap(fast)
    assert (await club.table(ann)).settings == {}
    await cyd.tap(fast)
    assert (await club.table(ann)).settings == {"clock": "fast"}


async def test_an_anonymous_admin_confirms_with_a_button(club):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob")
    club.rich.admins.add("admin")
    await Person(club.rich, None, ann.chat).type("stop")
    await club.rich.person("Eve").tap("stop")
    assert (await club.table(ann)).phase == "playing"
    await club.rich.person("Admin").tap("stop")
    assert (await club.table(ann)).phase == "stopped"


async def test_who_exits_a_group_leaves_the_tables_in_all_its_topics(club, network):
    tables = [await begin_game(network, "Ann", "Bob", topic=topic) for topic in ("", "7", "8")]
    (elsewhere, _bob) = await begin_game(network, "Ann", "Bob", group="h")
    ann = tables[0][0]
    await ann.do(exit_ := Left("exit", ann.chat, "ann"))
    assert [bob.screen.board.awaited for _ann, bob in tables] == [["bob"]] * 3
    assert elsewhere.screen.board.awaited == ["ann"]
    await ann.type("join")
    await ann.do(exit_)
    assert (await club.table(ann)).seats[0].level == ""


@pytest.mark.parametrize("topic", ["", "7"])
async def test_a_table_its_clock_and_the_settings_follow_an_upgrade(club, network, topic):
    ann, _bob = await begin_game(network, "Ann", "Bob", topic=topic)
    network.admins.add("admin")
    await network.person("Admin", topic=topic).type("settings fast")
    await ann.type("draw")
    moved = network.person("Ann", group="super")
    for _twice in range(2):
        await ann.do(Moved("upgrade", ann.chat.group, Chat(network.network, "super")))
    assert [how for how, _message in moved.screen.calls] == ["send"]
    await club.wait(31)
    assert moved.screen.mentions == ["ann"]
    await moved.type("add")
    assert moved.screen.board.awaited == ["bob"]
    await agree("stop", moved, network.person("Bob", group="super"))
    await moved.type("new")
    assert "Clock: fast" in moved.screen.last
