"""`pause` and `resume`."""

from tests.core.club import begin_game
from tests.core.network import words
from tests.core.slow_play import (
    DAY,
    HOUR,
    MINUTE,
    begin_aside,
    begin_with,
    go_to,
    next_year,
    own_table,
    wait_until,
)


async def all_say(command, *people):
    for person in people:
        await person.type(command)


async def test_even_the_host_needs_a_second_vote_and_the_other_is_asked(club, network):
    ann, bob = await begin_game(network, "Ann", "Bob")
    await ann.type("pause")
    assert "Ann asks for a pause. That takes 1 more vote" in ann.screen.last
    assert (ann.screen.mentions, (await club.table(ann)).paused) == (["bob"], False)
    await bob.type("pause")
    assert "The game is paused" in words(ann.screen.board)


async def test_in_a_pause_nobody_moves_or_is_called_and_the_table_does_not_end(club, network):
    ann, bob = await begin_game(network, "Ann", "Bob")
    await all_say("pause", ann, bob)
    await ann.type("draw")
    assert "The game is paused. Go on with" in ann.screen.last
    calls = len(ann.screen.calls)
    await club.start()
    for _month in range(5):
        await club.wait(31 * DAY)
    table = await club.table(ann)
    assert (table.phase, table.moves, len(ann.screen.calls)) == ("playing", [], calls)
    key = club.database.keys.table(table.id)
    await club.redis.expire(key, DAY)
    await club.wait(31 * DAY)
    assert await club.redis.ttl(key) > 60 * DAY


async def test_the_game_goes_on_by_agreement_with_a_whole_clock(club, network):
    ann, bob = await begin_game(network, "Ann", "Bob")
    await club.wait(4 * MINUTE)
    await all_say("pause", ann, bob)
    for person in (ann, bob):
        assert (await club.table(ann)).paused
        await (person.tap("Resume") if network.can.buttons else person.say("1"))
    assert "Ann, it's your move" in ann.screen.last
    await club.wait(4 * MINUTE)
    assert (await club.table(ann)).moves == []
    await club.wait(MINUTE + 1)
    assert (await club.table(ann)).moves


async def test_one_player_cannot_keep_a_game_paused_for_ever(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob")
    await all_say("pause", ann, bob)
    await club.wait(3 * DAY)
    await bob.type("resume")
    assert "It goes on when the others agree, or else on" in words(ann.screen.board)
    await club.wait(DAY - MINUTE)
    assert (await club.table(ann)).paused
    await club.wait(2 * MINUTE)
    await ann.type("draw")
    assert len((await club.table(ann)).moves) == 1


async def test_at_a_slow_table_that_neither_wakes_anybody_nor_ends_at_night(club):
    await go_to(club, next_year(6, 10, 23))
    ann, bob = await begin_with("slow timezone=Madrid", club.rich, "Ann", "Bob")
    await all_say("pause", ann, bob)
    await bob.type("resume")
    await club.wait(DAY + HOUR)
    assert ((await club.table(ann)).paused, ann.screen.mentions) == (True, [])
    await wait_until(club, 8)
    assert ((await club.table(ann)).paused, ann.screen.mentions) == (False, ["ann"])


async def test_a_paused_table_makes_room_and_is_resumed_in_private(club, network):
    ann, bob = await begin_game(network, "Ann", "Bob")
    await all_say("pause", ann, bob)
    (cat,) = await begin_game(network, "Cat", bots=["random"])
    assert (await club.table(cat)).seats[0].name == "Cat"
    await all_say("resume", ann.in_private, bob.in_private)
    await ann.in_private.type("draw")
    assert len((await own_table(club, ann)).moves) == 1


async def test_a_side_table_pauses(club, network):
    ann, bob = await begin_aside("normal", network, "Ann", "Bob")
    await ann.type("pause")
    assert "Ann asks for a pause" in "\n".join(bob.screen.texts)
    await bob.type("pause")
    await club.wait(HOUR)
    assert "The game is paused" in words(ann.screen.board)
    assert (await own_table(club, ann)).moves == []


async def test_a_lone_player_or_an_admin_who_is_not_playing_needs_no_vote(club):
    (ann,) = await begin_game(club.rich, "Ann", bots=["random"])
    await ann.type("pause")
    await club.rich.person("Bob").type("resume")
    assert (await club.table(ann)).paused
    club.rich.admins.add("admin")
    await club.rich.person("Admin").type("resume")
    assert not (await club.table(ann)).paused


async def test_a_pause_makes_nobody_absent_or_takes_a_move_back(club):
    ann, bob = await begin_with("off", club.rich, "Ann", "Bob", game="relay")
    await ann.type("run")
    await all_say("pause", ann, bob)
    await club.wait(HOUR)
    await ann.type("undo", "kick Bob")
    table = await club.table(ann)
    assert (len(table.moves), len(table.people)) == (1, 2)


async def test_what_cannot_be_paused_or_resumed_says_why(club):
    ann = club.rich.person("Ann")
    await ann.type("new welcome", "pause")
    assert "has not begun" in ann.screen.last
    await ann.type("addbot", "begin", "resume")
    assert "is not paused" in ann.screen.last
    await ann.type("pause", "pause")
    assert "Go on with /resume" in ann.screen.last
