from base64 import b64decode

import pytest

from delvebot import Chat, File, Span, Undeliverable
from delvebot_matrix._content import text_content

PNG_2_BY_1 = b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAAAAADRSSBWAAAAC0lEQVR4nGNgYAAAAAMAAbitOmMAAAAASUVORK5CYII="
)
ENCRYPTION = {"algorithm": "m.megolm.v1.aes-sha2"}


@pytest.fixture
def chat(room):
    return Chat("matrix", room)


def test_spans_become_escaped_html():
    spans = [
        Span("a<b", "bold"),
        Span("  &\n"),
        Span("x\n y", "block"),
        Span("\n"),
        Span("!2", "code"),
    ]
    content = text_content(spans)
    assert content["body"] == "a<b  &\nx\n y\n!2"
    assert content["formatted_body"] == (
        "<strong>a&lt;b</strong> \u00a0&amp;<pre><code>x\n y</code></pre><code>!2</code>"
    )


def test_a_name_is_bold_in_a_bold_sentence_alone():
    ann = Span("Ann", "name")
    content = text_content([ann, Span(" wins!", "bold"), Span("\n"), ann, Span(" passed.")])
    assert content["formatted_body"] == "<strong>Ann</strong><strong> wins!</strong><br>Ann passed."


@pytest.mark.parametrize("name", ["@room", "<b>", "@ann:localhost", "#a:b", "https://a.example"])
def test_a_name_pings_nobody_and_links_nowhere(name):
    content = text_content([Span(name, "name")])
    assert (content["msgtype"], content["m.mentions"]) == ("m.notice", {})
    assert name not in content["formatted_body"]
    assert content["body"].replace("\u2060", "") == name


async def test_only_a_mention_notifies(bot, ann, room, chat):
    await bot.send(chat, Span("Ann", "name", ann.id), " passed.")
    turn = await bot.send(chat, Span("Ann", "mention", ann.id), ", your turn.")
    seen = await ann.sees(room, "your turn", sender=bot)
    assert (seen.content["msgtype"], seen.content["m.mentions"]) == (
        "m.text",
        {"user_ids": [ann.id]},
    )
    notified = (await ann.call("GET", "notifications"))["notifications"]
    assert [note["event"]["event_id"] for note in notified] == [turn]


async def test_a_message_that_is_tried_again_after_a_restart_is_posted_once(bot, ann, room, chat):
    first = await bot.send(chat, "A board", key="table/7 #1")
    await bot.start()
    assert await bot.send(chat, "A board", key="table/7 #1") == first
    assert len(await ann.messages(room, bot)) == 1


async def test_the_longest_message_fits_an_event(bot, chat):
    pairs = bot.transport.can.text // 2
    await bot.send(chat, *[Span("&", "bold"), Span("\n")] * pairs)


async def test_a_picture_or_file_is_one_event_with_its_caption(bot, ann, room, chat):
    await bot.send(chat, "The map", picture=PNG_2_BY_1)
    await bot.send(chat, file=File("game.json", "application/json", b"{}"))
    picture, file = await ann.messages(room, bot)
    assert (picture.content["msgtype"], picture.body) == ("m.image", "The map")
    assert (picture.content["info"]["w"], picture.content["info"]["h"]) == (2, 1)
    assert await ann.download(picture) == PNG_2_BY_1
    assert (file.content["msgtype"], file.body) == ("m.file", "game.json")
    assert await ann.download(file) == b"{}"


async def test_a_muted_or_removed_bot_gives_up(bot, ann, room, chat):
    levels = await ann.state(room, "m.room.power_levels")
    await ann.set_state(room, "m.room.power_levels", levels | {"events_default": 50})
    with pytest.raises(Undeliverable):
        await bot.send(chat, "A board")
    await ann.kick(room, bot)
    with pytest.raises(Undeliverable):
        await bot.send(chat, "A board")


@pytest.mark.parametrize("version", ["11", "12"])
async def test_creators_and_moderators_are_admins(bot, ann, bob, version):
    room = await bob.join(await ann.create_room(bot, bob, room_version=version))
    chat = (await bot.next_input()).chat
    assert await bot.transport.is_admin(chat, ann.id)
    assert not await bot.transport.is_admin(chat, bob.id)

    levels = await ann.state(room, "m.room.power_levels")
    levels["users"][bob.id] = 50
    await ann.set_state(room, "m.room.power_levels", levels)
    assert await bot.transport.is_admin(chat, bob.id)


async def test_with_encryption_off_a_room_gets_one_notice_and_nothing_else(bot, ann, room, chat):
    await bot.start(matrix_encryption="off")
    await ann.set_state(room, "m.room.encryption", ENCRYPTION)
    await ann.sees(room, "not to read encrypted rooms", sender=bot)
    await bot.start(matrix_encryption="off")
    sealed = {"ciphertext": "AA", "sender_key": "AA", "session_id": "AA", "device_id": "A"}
    await ann.post(room, "m.room.encrypted", ENCRYPTION | sealed)
    await ann.say(room, "!new")
    other = await ann.create_room(bot)
    assert (await bot.next_input()).chat.id == other
    with pytest.raises(Undeliverable):
        await bot.send(chat, "A board")
    assert len(await ann.messages(room, bot)) == 1
