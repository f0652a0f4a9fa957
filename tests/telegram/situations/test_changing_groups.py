"""Upgrades, topics, and a bot that loses its rights."""

import pytest

from tests.clock import skip_time
from tests.telegram.party import playing

pytestmark = pytest.mark.asyncio(loop_scope="module")


def in_topic(group, topic, containing):
    def matches(post):
        return post.topic == topic and containing in post.text

    return group.until(lambda: group.newest(matches))


async def begin_in(group, topic, host, guest):
    host.command(group, "new welcome", topic=topic)
    guest.command(group, "join", topic=topic)
    host.command(group, "begin", topic=topic)
    return await in_topic(group, topic, "round 1")


async def draw(group, board, *people):
    for person in people:
        if f"▶ {person.name}" in board.text:
            assert "You drew" in (await person.press(group, board, board.key("Draw").data)).text


@pytest.mark.parametrize("news", [["member", "to", "from"], ["to"], ["from", "member"], []])
async def test_the_table_follows_a_group_that_becomes_a_supergroup(telegram, ann, bob, news):
    party = await playing(telegram, [ann, bob], kind="group")
    board = await party.next_board()
    supergroup = ann.upgrade(party.group, news)
    if not news:  # The bot learns of it only when it next writes.
        await party.tap(board, board.key("Draw"))
    party.group = supergroup
    board = await supergroup.board("Pass" if news else "Add to the dungeon")
    await party.tap(board, board.keys[0])
    assert (await party.next_board()).id == board.id
    assert not any("I host board games" in post.text for post in supergroup.history)
    assert supergroup.refusals == []


async def test_timers_and_settings_follow_a_group_that_becomes_a_supergroup(
    stage, telegram, ann, bob
):
    party = await playing(telegram, [ann, bob], kind="group")
    await party.next_board()
    for player in ann, bob:  # In a rated game, nobody changes the clock alone.
        player.command(party.group, "settings clock=fast")
    supergroup = ann.upgrade(party.group)
    await supergroup.board("Draw")
    skip_time(stage.redis_url, 61)
    await supergroup.message("Time's up")
    ann.command(supergroup, "settings")
    assert "Clock: fast" in (await supergroup.message("Settings")).text


@pytest.mark.parametrize("leaves", ["the group", "the supergroup"])
async def test_an_upgrade_and_a_departure_while_the_bot_is_down_both_count(
    stage, telegram, ann, bob, cat, leaves
):
    party = await playing(telegram, [ann, bob, cat], kind="group")
    await party.next_board()
    await telegram.updates.confirmed()
    stage.kill()
    if leaves == "the group":
        cat.leave(party.group)
    supergroup = ann.upgrade(party.group)
    if leaves == "the supergroup":
        cat.leave(supergroup)
    await stage.start()
    board = await supergroup.message("🤖 Cat")
    assert "🤖 Bob" not in board.text


async def test_games_in_two_topics_and_general_keep_their_messages_timed_ones_too(
    stage, telegram, group
):
    tables = {t: [telegram.person(f"{n}{t}") for n in ("Host", "Guest")] for t in (7, 8, None)}
    for topic, people in tables.items():
        await draw(group, await begin_in(group, topic, *people), *people)
        await in_topic(group, topic, "Deck 12")
    skip_time(stage.redis_url, 100)
    for topic in tables:
        await in_topic(group, topic, "⏰")
    for post in group.history[1:]:
        assert f"Host{post.topic}" in post.text


async def test_a_closed_topic_shows_its_newest_board_when_it_reopens(group, ann, bob):
    board = await begin_in(group, 7, ann, bob)
    ann.close_topic(group, 7)
    await draw(group, board, ann, bob)
    await group.until(lambda: group.refusals)
    ann.reopen_topic(group, 7)
    await in_topic(group, 7, "Deck 12")
    assert len(group.refusals) == 1


async def test_a_deleted_topics_game_spills_into_no_other(said_since, group, ann, bob):
    board = await begin_in(group, 7, ann, bob)
    group.delete_topic(7)
    before = len(group.history)
    await draw(group, board, ann, bob)
    await group.until(lambda: any("thread not found" in refusal for refusal in group.refusals))
    assert await said_since(group, before) == []


@pytest.mark.parametrize("topic", [None, 7])
@pytest.mark.parametrize("status", ["kicked", "restricted"], ids=["removed", "muted"])
async def test_a_removed_or_muted_bot_stops_trying_and_resumes_on_its_return(
    group, ann, bob, status, topic
):
    board = await begin_in(group, topic, ann, bob)
    ann.set_bot(group, status)
    await draw(group, board, ann, bob)
    await group.until(lambda: group.refusals)
    ann.set_bot(group, "member")
    await in_topic(group, topic, "Deck 12")
    assert len(group.refusals) == 1


async def test_a_bot_muted_by_default_permissions_resumes_at_the_next_tap(group, ann, bob):
    board = await begin_in(group, None, ann, bob)
    group.allows_messages = False
    await draw(group, board, ann, bob)
    await group.until(lambda: group.refusals)
    group.allows_messages = True
    await bob.tap(group, "Draw")
    await group.message("Deck 12")


async def test_text_stands_in_where_the_bot_may_not_send_pictures(group, ann):
    group.allows_media = False
    ann.command(group, "new super fantasy")
    await ann.tap(group, "Begin")
    board = await group.until(lambda: group.newest(lambda post: "pre" in dict(post.marked)))
    await ann.press(group, board, board.keys[0].data)
    await group.until(lambda: group.history[-1].keyboard != board.keyboard)
    assert len(group.refusals) == 1


async def test_pictures_return_with_a_bot_that_was_muted(group, ann):
    ann.command(group, "new super fantasy")
    await group.board("Begin")
    ann.set_bot(group, "restricted")
    await ann.tap(group, "Begin")
    await group.until(lambda: any("text messages" in refusal for refusal in group.refusals))
    before = len(group.history)
    ann.set_bot(group, "member")
    [board, *_] = await group.until(lambda: group.history[before:])
    assert board.photo


async def test_a_bot_that_is_added_again_runs_no_old_command(said_since, group, ann):
    ann.command(group, "new")
    await group.message("Seats taken: 1")
    ann.set_bot(group, "left")
    ann.command(group, "addbot")
    before = len(group.history)
    ann.add_bot(group)
    assert all("Seats taken: 1" in post.text for post in await said_since(group, before))
    await ann.tap(group, "Add computer")
    await group.message("Seats taken: 2")
