"""Secrets, and moves made in private."""

import pytest

from tests.telegram.party import playing

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.mark.parametrize("why", ["can't initiate conversation", "blocked"])
async def test_a_secret_that_cannot_be_delivered_never_goes_to_the_group(telegram, ann, bob, why):
    party = await playing(telegram, [ann, bob])
    group, board = party.group, await party.next_board()
    player = party.awaited(board)
    if why == "blocked":
        player.set_bot(player.private, "member")
        player.block_bot()

    player.say(group, "Draw", reply_to=board)
    advice = await group.message("tap 👁")
    assert ("text_mention", player.name) in advice.marked
    assert why in player.private.refusals[0]
    await group.board("Add to the dungeon")
    assert "In your hand" in (await player.tap(group, "My cards")).text
    assert player.private.history == []

    player.command(player.private, "start")
    await player.private.message("In your hand")
    player.command(group, "export")
    await group.message("once the game is over")
    assert not any("You drew" in post.text or "your hand" in post.text for post in group.history)
    assert not any(post.document for post in group.history)


async def table_that_awaits(telegram, player, other):
    party = await playing(telegram, [player, other])
    while party.awaited(board := await party.next_board()) is other:
        await party.tap(board, board.key("Draw") or board.key("Add"))
    return party


async def test_at_two_tables_a_private_move_goes_to_the_one_that_awaits(telegram, ann, bob):
    waiting = await table_that_awaits(telegram, ann, bob)
    idle = await table_that_awaits(telegram, bob, ann)
    before = len(idle.group.history)
    ann.say(ann.private, "draw")
    await ann.private.message("You drew")
    ann.say(ann.private, "discard torch")
    await waiting.group.message("Ann discarded")
    assert len(idle.group.history) == before


async def test_when_two_tables_await_a_private_move_the_player_is_asked(telegram, ann, bob, cat):
    with_bob = await table_that_awaits(telegram, ann, bob)
    with_cat = await table_that_awaits(telegram, ann, cat)
    ann.say(ann.private, "draw")
    question = await ann.private.message("Which is that for?")
    assert len(question.keys) == 2
    assert not any("You drew" in post.text for post in ann.private.history)

    before = len(with_cat.group.history)
    await ann.tap(ann.private, "Bob")
    await with_bob.group.board("Add to the dungeon")
    assert len(with_cat.group.history) == before


async def test_the_review_button_reaches_two_at_once_and_adds_nothing_to_the_group(
    telegram, ann, bob
):
    party = await playing(telegram, [ann, bob])
    ending = await party.play_out()
    ann.command(ann.private, "start")
    await ann.private.message("I host board games")
    before = len(party.group.history)

    taps = [each.press(party.group, ending, ending.key("Review").data) for each in (ann, bob)]
    assert "in our private chat" in (await taps[0]).text
    bob.follow((await taps[1]).url)
    for person in ann, bob:
        review = await person.private.message(f"Review for {person.name}")
        assert "🏆" not in review.text
    assert len(party.group.history) == before
