"""The stand-in is strict, so that passing against it means something."""

import asyncio

import aiohttp
import pytest


@pytest.fixture
async def call(telegram):
    """Call a method over HTTP, and get its result or its error's description."""

    async def call(method, **parameters):
        url = f"{telegram.url}/bot{telegram.token}/{method}"
        async with session.post(url, json=parameters) as response:
            body = await response.json()
        return body["result"] if response.ok else f"{response.status} {body['description']}"

    async with aiohttp.ClientSession() as session:
        yield call


@pytest.fixture
def send(call, group):
    async def send(text="Hello", chat=group, **parameters):
        result = await call(
            "sendMessage", chat_id=chat.id, text=text, parse_mode="HTML", **parameters
        )
        return result if isinstance(result, str) else "sent"

    return send


def keyboard(rows, columns, data="x"):
    return {"inline_keyboard": [[{"text": "Go", "callback_data": data}] * columns] * rows}


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("🏰" * 2048, "sent"),
        ("🏰" * 2048 + ".", "too long"),
        ("<b>" + "&lt;" * 4096 + "</b>", "sent"),
        ("<b> </b>", "empty"),
        ("<b>x</b> " * 100, "sent"),
        ("<b>x</b> " * 101, "ENTITIES_TOO_LONG"),
        ("1 < 2", "can't parse"),
        ("this & that", "can't parse"),
        ("a&nbsp;b", "can't parse"),
        ("<b>open", "can't parse"),
        ("<b><i>crossed</b></i>", "can't parse"),
        ("<p>no such tag</p>", "can't parse"),
    ],
    ids=lambda value: ascii(value[:12]),
)
async def test_text_is_parsed_and_then_measured_in_utf16(send, text, outcome):
    assert outcome in await send(text)


async def test_links_are_found_in_text_but_not_in_code(send, group):
    await send("/new @anna #tag example.org <code>/join</code>")
    kinds = [kind for kind, _text in (await group.message()).marked]
    assert kinds == ["bot_command", "mention", "hashtag", "url", "code"]


@pytest.mark.parametrize(
    ("markup", "outcome"),
    [
        (keyboard(20, 5, "é" * 32), "sent"),
        (keyboard(1, 8), "sent"),
        (keyboard(1, 1, "é" * 32 + "."), "BUTTON_DATA_INVALID"),
        (keyboard(1, 1, ""), "BUTTON_DATA_INVALID"),
        (keyboard(1, 9), "REPLY_MARKUP_INVALID"),
        (keyboard(101, 1), "too long"),
    ],
)
async def test_keyboards_have_limits(send, markup, outcome):
    assert outcome in await send(reply_markup=markup)


async def test_what_it_does_not_know_is_refused(call, send):
    assert "wrong parameters" in await send(colour="red")
    assert "thread not found" in await send(message_thread_id=1)
    assert await call("sendPigeon") == "404 Not Found"


async def test_a_bot_cannot_open_a_private_chat_and_can_be_blocked(send, ann):
    assert (await send(chat=ann.private)).startswith("403")
    ann.command(ann.private, "start")
    assert await send(chat=ann.private) == "sent"
    ann.block_bot()
    assert (await send(chat=ann.private)).startswith("403")


async def test_privacy_mode_passes_only_addressed_commands_and_replies(call, send, group, ann):
    await send()
    for text in ["hello", "/new", "/new@OtherBot", "/new@DelveBot"]:
        ann.say(group, text)
    ann.say(group, "draw", reply_to=await group.message())
    heard = [update["message"]["text"] for update in await call("getUpdates")]
    assert heard == ["/new@DelveBot", "draw"]


async def test_an_update_comes_again_until_a_higher_offset_confirms_it(call, group, ann):
    ann.command(group, "new")
    ann.command(group, "join")
    first, second = await call("getUpdates")
    assert await call("getUpdates", offset=first["update_id"]) == [first, second]
    assert await call("getUpdates", offset=second["update_id"]) == [second]
    assert await call("getUpdates") == [second]


async def test_a_second_poller_ends_the_first_with_a_409(call, telegram):
    first = asyncio.create_task(call("getUpdates", timeout=30))
    await telegram.updates.until(lambda: telegram.updates.polls)
    assert await call("getUpdates") == []
    assert (await first).startswith("409")


async def test_an_edit_must_change_something(call, group):
    sent = await call("sendMessage", chat_id=group.id, text="Same")
    target = {"chat_id": group.id, "message_id": sent["message_id"]}
    assert "not modified" in await call("editMessageText", text="Same", **target)
    await call("editMessageText", text="Other", **target)
    assert (group.sent, group.edits) == (1, 1)


async def test_a_tap_is_answered_once_briefly_and_in_time(call, telegram, group):
    async def answer(tap, text=""):
        return await call("answerCallbackQuery", callback_query_id=tap, text=text)

    tap, popup = telegram.taps.open(group)
    assert "TOO_LONG" in await answer(tap, "🏰" * 101)
    assert await answer(tap, "🏰" * 100) is True
    assert (await popup).text == "🏰" * 100
    assert "too old" in await answer(tap)
    telegram.taps.lifetime = 0
    assert "too old" in await answer(telegram.taps.open(group)[0])


async def test_a_group_takes_20_messages_or_edits_a_minute(call, send, telegram, group):
    telegram.flood.enabled, telegram.flood.clock = True, lambda: second
    second = 0
    sent = await call("sendMessage", chat_id=group.id, text="0")
    for second in range(1, 20):
        await call(
            "editMessageText", chat_id=group.id, message_id=sent["message_id"], text="." * second
        )
    assert await send() == "429 Too Many Requests: retry after 41"
    second = 60
    assert await send() == "sent"


async def test_a_chat_takes_a_short_burst_and_the_bot_30_a_second(send, telegram, ann):
    telegram.flood.enabled, telegram.flood.clock = True, lambda: 0
    assert [await send() == "sent" for _ in range(4)] == [True, True, True, False]
    others = [await send(chat=telegram.group(ann)) for _ in range(28)]
    assert others == ["sent"] * 27 + ["429 Too Many Requests: retry after 1"]


async def test_a_lost_answer_leaves_the_message_posted(send, telegram, group):
    telegram.faults.disconnect("sendMessage", served=True)
    with pytest.raises(aiohttp.ClientError):
        await send()
    assert group.sent == 1
