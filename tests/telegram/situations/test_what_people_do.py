"""What people really type and do on Telegram."""

import pytest

from tests.telegram.party import playing, seated
from tests.telegram.standin.chats import Upload
from tests.telegram.standin.methods import DELETABLE_SECONDS

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_username_means_its_owner_and_not_a_player_of_that_name(telegram, ann):
    river, sam = telegram.person("River"), telegram.person("Sam", username="river")
    group = (await seated(telegram, [ann, river, sam])).group
    ann.command(group, "kick @River")
    await group.message("Sam was removed")
    ann.command(group, "kick @river")
    assert (await group.message("Who should leave")).key("River")


@pytest.mark.parametrize("how", ["a mention", "a reply"])
async def test_of_two_called_alex_the_one_pointed_at_goes(telegram, ann, how):
    first, second = telegram.person("Alex"), telegram.person("Alex")
    group = (await seated(telegram, [ann, first, second])).group
    if how == "a reply":
        ann.command(group, "kick", reply_to=second.say(group, "Boo"))
    else:
        mention = {"type": "text_mention", "offset": 15, "length": 4, "user": second.json}
        ann.command(group, "kick Alex", entities=[mention])
    await group.message("Alex 2 was removed")


@pytest.mark.parametrize("typed", ["@DelveBot new welcome", "/new @DelveBot", "／new welcome"])
async def test_however_the_bot_is_called_the_command_runs(telegram, group, ann, typed):
    telegram.privacy_mode = False
    ann.say(group, typed)
    assert "Ann" in (await group.message("Seats taken: 1")).text


async def test_a_command_for_another_bot_after_a_space_is_ignored(telegram, ann, cat, said_since):
    telegram.privacy_mode = False
    party = await playing(telegram, [ann, cat])
    await party.next_board()
    length = len(party.group.history)
    ann.say(party.group, "/stop @music_bot")
    assert await said_since(party.group, length) == []


async def test_a_command_in_a_caption_runs(group, ann):
    ann.command(group, "new", photo=Upload("", "image/png", b"cat"))
    assert "Ann" in (await group.message("Seats taken: 1")).text


@pytest.mark.parametrize(
    "odd",
    [
        {"reply_to_message": {}},
        {"reply_to_message": {"message_id": 1, "date": 1, "chat": None}},
        {"message_thread_id": "", "is_topic_message": None},
        {"entities": None, "caption": 5},
        {"entities": [{"user": "nobody"}], "sender_chat": []},
    ],
)
async def test_an_odd_optional_field_is_ignored(group, ann, odd):
    ann.command(group, "new", **odd)
    assert "Ann" in (await group.message("Seats taken: 1")).text


async def test_a_user_with_an_odd_field_is_still_known(telegram, group):
    telegram.person("Odd", language_code=None, username=7).command(group, "new")
    assert "Odd" in (await group.message("Seats taken: 1")).text


async def test_someone_banned_gets_nothing_from_a_passed_on_link(telegram, ann, cat):
    group = (await seated(telegram, [ann])).group
    ann.remove(group, cat)
    ann.command(group, "invite")
    cat.follow((await group.message("?start=")).text.split()[-1])
    await cat.private.message("You are banned")
    assert len(cat.private.history) == 1


async def test_when_topics_are_turned_off_a_tap_brings_the_table_along(group, ann):
    ann.command(group, "new welcome", topic=7)
    await ann.tap(group, "Add computer")
    await ann.tap(group, "Begin")
    board = await group.board("Draw")
    group.turn_topics_off()
    await ann.press(group, board, board.key("Draw").data)
    assert (await group.board("Add")).topic is None


async def test_and_so_does_a_board_that_finds_its_topic_gone(group, ann):
    ann.command(group, "new welcome", topic=7)
    old = await group.board("Add computer")
    group.turn_topics_off()
    group.remove(old)
    ann.say(ann.private, "addbot")
    await ann.tap(group, "Begin")
    assert (await group.board("My cards")).topic is None


async def test_a_game_begun_in_comments_stays_in_them(group, ann, cat):
    post, other = group.channel_post("News"), group.channel_post("More news")
    ann.command(group, "new welcome", reply_to=post)
    lobby = await group.message("Seats taken: 1")
    cat.say(group, "join", reply_to=lobby)
    await ann.tap(group, "Begin")
    assert (await group.board("My cards")).reply_to is post

    cat.command(group, "board", reply_to=other)
    assert (await group.message("No game is on here")).reply_to is other


async def test_a_chain_of_replies_is_no_place_of_its_own(group, ann, cat):
    ann.command(group, "new welcome", reply_to=cat.say(group, "Shall we?"))
    assert (await group.message("Seats taken: 1")).reply_to is None


async def test_the_private_greeting_adds_the_bot_to_a_group(group, ann):
    ann.command(ann.private, "start")
    greeting = await ann.private.board("Add me to a group")
    assert greeting.key("Add me").url == "https://t.me/DelveBot?startgroup=play"
    assert not (await group.board("Play")).key("Add me")


async def test_a_board_that_is_too_old_to_delete_loses_its_keyboard(group, ann):
    ann.command(group, "new welcome")
    old = await group.board("Join")
    old.date -= DELETABLE_SECONDS
    ann.command(group, "new super fantasy")
    await group.until(lambda: not group.posts[old.id].keyboard)
    assert group.posts[old.id].text == old.text
    assert (await group.board("Join")).id > old.id
