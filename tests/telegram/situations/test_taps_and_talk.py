"""Taps that should not count, and talk that is no command."""

import asyncio

import pytest

from tests.telegram.party import playing, seated

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_double_tap_counts_once(telegram, ann, bob):
    party = await playing(telegram, [ann, bob])
    group, board = party.group, await party.next_board()
    taps = [party.awaited(board).press(group, board, board.key("Draw").data) for _ in range(2)]
    assert ["You drew" in popup.text for popup in await asyncio.gather(*taps)] == [True, False]
    assert "Deck 12" in (await group.board("Add to the dungeon")).text


async def test_of_two_taps_at_once_for_the_last_seat_one_counts(telegram, ann, bob, cat):
    group = (await seated(telegram, [ann], computers=2)).group
    lobby = await group.board("Join")
    taps = [person.press(group, lobby, lobby.key("Join").data) for person in (bob, cat)]
    await asyncio.gather(*taps)
    assert "Every seat is taken." in (await group.board("A table of my own")).text
    assert "Cat" not in (await group.message("Seats taken: 4")).text


async def test_a_tap_on_an_old_board_changes_nothing(telegram, ann, bob):
    party = await playing(telegram, [ann, bob])
    old = board = await party.next_board()
    for label in ["Draw", "Add", "Draw", "Add"]:
        await party.tap(board, board.key(label))
        board = await party.next_board()
    popup = await party.awaited(old).press(party.group, old, old.key("Draw").data)
    assert "earlier board" in popup.text
    await party.tap(board, board.key("Draw"))
    assert "Deck 10" in (await party.next_board()).text


async def test_made_up_button_data_changes_nothing(telegram, said_since, ann, bob):
    party, elsewhere = await playing(telegram, [ann, bob]), await playing(telegram, [ann, bob])
    group, board = party.group, await party.next_board()
    table = board.key("Draw").data.partition(":")[0]
    foreign = (await elsewhere.next_board()).key("Draw").data
    made_up = ["", ":", "draw", "::draw", "<b>", "🐉" * 16, f"{table}:99999:draw", foreign]
    before = len(group.history)
    for data in [*made_up, board.key("Draw").data.replace("draw", "win")]:
        popup = await party.awaited(board).press(group, board, data)
        assert popup.text, data
        assert "You drew" not in popup.text
    # A step from the future may come from a board that Redis has lost, so the true one is shown.
    assert [post.keyboard for post in await said_since(group, before)] == [board.keyboard]


@pytest.mark.parametrize("how", ["taps", "types"])
async def test_someone_who_taps_or_types_100_times_cannot_spend_the_budget(
    telegram, said_since, ann, bob, how
):
    party = await playing(telegram, [ann, bob])
    group, board = party.group, await party.next_board()
    pest, before = party.other(board), len(group.history)
    for _ in range(25):
        if how == "taps":
            await asyncio.gather(*(pest.press(group, board, key.data) for key in board.keys))
        else:
            for command in ["rules", "board", "draw", "join"]:
                pest.command(group, command)
    # One answer to each kind of request, and one about the limit.
    assert len(await said_since(group, before)) <= 5
    assert "You drew" in (await party.awaited(board).tap(group, "Draw")).text


async def test_an_edited_command_runs_nothing_again(telegram, said_since, group, ann):
    command = ann.command(group, "new")
    await group.message("Seats taken: 1")
    before = len(group.history)
    for text in ["/addbot@DelveBot", "/stop@DelveBot"]:
        ann.edit(group, command, text)
    assert await said_since(group, before) == []


async def test_other_bots_cause_no_loop_and_no_noise(telegram, said_since, ann, bob):
    telegram.privacy_mode = False
    party = await playing(telegram, [ann, bob])
    group, board = party.group, await party.next_board()
    before, other = len(group.history), telegram.person("Other", is_bot=True)
    for text in ["/weather", "/stop@OtherBot", "/draw@OtherBot", "@OtherBot help", "/"]:
        party.awaited(board).say(group, text)
    other.say(group, "Unknown command. Try /help", reply_to=board)
    other.command(group, "rules")
    assert await said_since(group, before) == []


async def test_a_deleted_board_is_posted_afresh(telegram, ann, bob):
    party = await playing(telegram, [ann, bob])
    group, board = party.group, await party.next_board()
    group.remove(board)
    await party.tap(board, board.key("Draw"))  # From a phone that still shows it.
    group.remove(board := await party.next_board())
    bob.command(group, "board")
    assert (await group.board("Add to the dungeon")).id > board.id


async def test_a_board_buried_under_talk_is_posted_afresh(telegram, ann, bob):
    telegram.privacy_mode = False
    party = await playing(telegram, [ann, bob])
    group, board = party.group, await party.next_board()
    talk = [bob.say(group, "Lovely weather") for _ in range(6)]
    await party.tap(board, board.key("Draw"))
    assert (await party.next_board()).id > talk[-1].id
    await group.until(lambda: board.id not in group.posts)
