"""The bot or Telegram is away."""

import asyncio

import pytest

from tests.clock import fake_outage, skip_time
from tests.telegram.party import playing

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_after_down_time_kept_moves_count_once_and_nobody_loses_a_turn(
    stage, telegram, ann, bob
):
    party, idle = await playing(telegram, [ann, bob], 1), await playing(telegram, [ann, bob])
    board, idle_board = await party.play_until("Add to the dungeon"), await idle.next_board()
    group, player = party.group, party.awaited(board)
    hand = await player.tap(group, "My cards")
    await telegram.updates.confirmed()

    stage.kill()
    skip_time(stage.redis_url, 360)  # A lost turn, if down time counted.
    fake_outage(stage.redis_url, 480)
    # These wait at Telegram for the next process.
    hand_again = player.press(group, board, board.key("My cards").data)
    twice = [player.press(group, board, board.key("Add").data) for _ in range(2)]
    await stage.start()

    assert "In your hand" in hand.text
    assert await hand_again == hand
    assert [bool(popup.text) for popup in await asyncio.gather(*twice)] == [False, True]
    await group.message(f"{player.name} added a monster")
    fresh = await idle.group.until(lambda: idle.group.newest(lambda p: p.id > idle_board.id))
    assert "Nobody has lost a turn" in fresh.text
    assert f"▶ {idle.awaited(idle_board).name}" in fresh.text
    await idle.tap(fresh, fresh.key("Draw"))
    assert "Deck 12" in (await idle.next_board()).text


@pytest.mark.parametrize("answer", ["429", "500", "error page", "hang-up", "nothing"])
async def test_on_a_429_a_5xx_or_no_answer_that_chat_waits_and_others_go_on(
    telegram, ann, bob, answer
):
    party, other = await playing(telegram, [ann, bob]), await playing(telegram, [ann, bob])
    group, board = party.group, await party.next_board()
    faults, method, before = group.faults, "editMessageText", len(group.history)
    match answer:
        case "429":
            faults.refuse(method, 429, retry_after=1)
        case "500":
            faults.refuse(method, 500)
        case "error page":
            faults.error_page(method)
        case "hang-up":
            faults.disconnect(method)
    release = faults.hold(method)

    await party.tap(board, board.key("Draw"))
    party.awaited(board).command(group, "add")
    await other.move(await other.next_board())
    await other.next_board()
    assert len(group.history) == before

    release.set()
    assert f"▶ {party.other(board).name}" in (await group.message("Dungeon 1")).text
    assert sum(bool(post.key("My cards")) for post in group.posts.values()) == 1


async def test_a_game_outlasts_lost_answers_and_lost_polls(telegram, ann):
    party = await playing(telegram, [ann], computers=1)
    party.group.faults.disconnect("editMessageText", served=True)
    telegram.faults.error_page("getUpdates")
    await party.play_out()
