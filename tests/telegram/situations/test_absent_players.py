"""Players and hosts who go away."""

import pytest

from tests.clock import skip_time
from tests.telegram.party import playing, seated

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def guests_playing(telegram, ann, bob, cat):
    """Bob is the host, Cat a guest, and Ann an admin without a seat."""
    party = await playing(telegram, [bob, cat])
    party.group.admins = [ann]
    return party


@pytest.mark.parametrize("phase", ["Draw", "Add to the dungeon"], ids=["turn", "halfway"])
@pytest.mark.parametrize("how", ["leaves", "is kicked", "exits", "is removed"])
async def test_a_computer_takes_the_seat_of_an_awaited_player_who_goes(
    telegram, ann, bob, cat, how, phase
):
    party = await guests_playing(telegram, ann, bob, cat)
    group, board = party.group, await party.next_board()
    if not board.key(phase):
        await party.tap(board, board.key("Draw"))
        board = await party.next_board()
    gone, other = party.awaited(board), party.other(board)
    match how:
        case "leaves":
            gone.command(group, "leave")
        case "is kicked":
            ann.command(group, f"kick {gone.name}")
        case "exits":
            gone.leave(group)
        case "is removed":
            ann.remove(group, gone)

    party.answered(board)
    newer = await party.next_board()
    assert "a computer takes over" in newer.text
    assert party.awaited(newer) is other
    assert "your hand" not in (await other.tap(group, "My cards")).text
    assert "earlier board" in (await other.press(group, board, board.keys[0].data)).text
    await party.move(newer)
    await party.next_board()


async def test_a_player_who_exits_the_group_frees_a_seat_in_each_topics_lobby(group, ann, bob):
    for topic in (7, None):
        ann.command(group, "new", topic=topic)
        bob.command(group, "join", topic=topic)

    def lobbies(seats):
        return sum(f"Seats taken: {seats}" in post.text for post in group.posts.values())

    await group.until(lambda: lobbies(2) == 2)
    bob.leave(group)
    await group.until(lambda: lobbies(1) == 2)


async def test_a_table_ends_cleanly_when_its_last_person_exits(telegram, bob):
    party = await playing(telegram, [bob], computers=1)
    await party.next_board()
    bob.leave(party.group)
    await party.group.message("over, with no result")


@pytest.mark.parametrize("who", ["an admin", "most players"])
async def test_when_the_host_vanishes_a_table_can_be_stopped_by(telegram, ann, bob, cat, who):
    party = await playing(telegram, [telegram.person("Host"), bob, cat])
    group = party.group
    group.admins = [ann]
    if who == "an admin":
        ann.command(group, "stop")
    else:
        bob.command(group, "stop")
        assert (await group.message("Bob wants to stop")).key("My cards")
        cat.command(group, "stop")
    await group.message("over, with no result")
    cat.command(group, "new")
    assert "Cat" in (await group.message("Seats taken: 1")).text


@pytest.mark.parametrize("halfway", [False, True])
async def test_an_awaited_player_who_times_out_is_reminded_and_then_a_computer_moves(
    stage, telegram, ann, bob, halfway
):
    party = await playing(telegram, [ann, bob])
    group, board = party.group, await party.next_board()
    if halfway:
        await party.tap(board, board.key("Draw"))
        board = await party.next_board()
    late = party.awaited(board)

    skip_time(stage.redis_url, 100)
    reminder = await group.message("⏰")
    assert reminder.id > board.id, "An edit notifies nobody."
    assert [text for kind, text in reminder.marked if kind == "text_mention"] == [late.name]

    skip_time(stage.redis_url, 300)
    party.answered(reminder)
    await party.next_board()
    assert (await late.press(group, board, board.keys[0].data)).text.startswith(("Not now", "That"))
    assert not any("You drew" in post.text for post in group.history)


async def test_an_abandoned_lobby_expires(stage, telegram, ann, bob):
    group = (await seated(telegram, [ann])).group
    await group.board("Join")
    skip_time(stage.redis_url, 3600)
    await group.message("I cleared the table")
    bob.command(group, "new")
    await group.message("• Bob")
