from delvebot._delivery.planning import Planner
from tests.core.club import begin_game
from tests.core.relay_game import Relay


def fail(*_arguments):
    raise ZeroDivisionError


async def test_a_table_whose_computer_cannot_move_is_set_aside(club, monkeypatch, caplog):
    (ann,) = await begin_game(club.rich, "Ann", game="relay", bots=["random"])
    other, _bob = await begin_game(club.rich, "Cyd", "Bob", group="h")
    real = Relay.apply
    monkeypatch.setattr(Relay, "apply", lambda *given: (fail if given[2] else real)(*given))
    await ann.type("run")
    await club.wait(11)
    assert (await club.table(ann)).phase == "playing"
    await club.wait(11)
    table = await club.table(ann)
    assert "set it aside" in ann.screen.last
    assert f"Setting aside the table {table.id}" in caplog.text
    assert table.moves == [(0, "run")]
    await other.type("pass")
    await ann.type("new welcome")
    assert (other.screen.board.awaited, (await club.table(ann)).game) == (["bob"], "welcome")


async def test_a_table_whose_board_cannot_be_made_is_set_aside_at_once(club, monkeypatch):
    (ann,) = await begin_game(club.rich, "Ann", game="relay")
    monkeypatch.setattr(Relay, "board", fail)
    await ann.type("run")
    assert any("set it aside" in text for text in ann.screen.texts)
    await ann.type("new welcome")
    assert (await club.table(ann)).game == "welcome"


async def test_an_unreadable_table_blocks_no_other_and_an_admin_can_free_its_chat(club):
    (ann,) = await begin_game(club.plain, "Ann", game="relay")
    elsewhere, _bob = await begin_game(club.plain, "Ann", "Bob", group="h")
    key = club.database.keys.table((await club.table(ann)).id)
    await club.redis.hset(key, "data", b"\x01damaged")
    await ann.in_private.say("pass")
    assert (await club.table(elsewhere)).moves == [(0, "pass")]
    await ann.type("stop", "new")
    assert "An admin can free the chat" in ann.screen.last
    club.plain.admins.add("ann")
    await ann.type("stop", "new")
    assert (await club.table(ann)).phase == "lobby"
    assert await club.redis.hget(key, "data") == b"\x01damaged"


async def test_posts_that_cannot_be_planned_do_not_block_later_ones(club, monkeypatch):
    ann, _bob = await begin_game(club.rich, "Ann", "Bob")
    with monkeypatch.context() as patch:
        patch.setattr(Planner, "plan", fail)
        await ann.type("draw")
    await ann.type("add")
    assert ann.screen.board.awaited == ["bob"]
