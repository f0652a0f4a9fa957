"""Without edits, a player who answers in private is served there, and the group watches."""

from tests.core.club import begin_game


async def test_the_lobby_explains_the_private_chat(club):
    await (ann := club.plain.person("Ann")).type("new welcome")
    assert "🔒 Your secrets come in private. Accept my invite." in ann.screen.last
    await ann.in_private.type("start")
    assert "Your secrets and choices will come here" in ann.in_private.screen.last


async def test_a_lobby_command_in_private_is_answered_there(club):
    await (ann := club.plain.person("Ann")).type("new welcome")
    await ann.in_private.type("addbot")
    assert "🤖 Normal" in ann.in_private.screen.last
    assert "🤖 Normal" in ann.screen.last


async def test_every_move_is_answered_where_it_was_made(club):
    ann, bob = await begin_game(club.plain, "Ann", "Bob")
    for mover, move in [
        (ann, "draw"),
        (ann.in_private, "add"),
        (bob.in_private, "draw"),
        (bob, "add"),
        (ann.in_private, "pass"),
    ]:
        calls = len(mover.screen.calls)
        await mover.type(move)
        assert len(mover.screen.calls) == calls + 1


async def test_a_group_where_nobody_plays_gets_every_third_turn_and_each_run(club):
    ann, bob = await begin_game(club.plain, "Ann", "Bob")
    await bob.in_private.type("board")
    calls = len(ann.screen.calls)
    for person in (ann, bob, ann):
        assert len(ann.screen.calls) == calls
        await person.in_private.type("draw", "add")
    assert ann.screen.last.count("added a monster") == 3

    await bob.in_private.type("pass")
    await ann.in_private.type("name dragon")
    assert "Dragon" in ann.screen.last
    assert len(ann.screen.calls) == calls + 2


async def test_once_everyone_has_had_a_turn_a_board_leaves_room_for_talk(club):
    ann, bob = await begin_game(club.plain, "Ann", "Bob")
    assert "When all the others pass" in ann.screen.last
    await ann.type("draw", "add")
    await bob.type("draw", "add")
    assert len(ann.screen.last.splitlines()) <= 16
