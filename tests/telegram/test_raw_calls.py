"""The calls that skip the library's typed methods send what those would, and fail as they do."""

import pytest
from telegram import LinkPreviewOptions, ReplyParameters
from telegram.error import TelegramError

from delvebot import Button, Chat, Link, Message, Span
from delvebot_telegram import _http, _raw_calls
from delvebot_telegram._keyboard import keyboard
from delvebot_telegram._updates import UPDATE_KINDS
from tests.telegram.standin import server

SENT = {"message_id": 9, "date": 0, "chat": {"id": -5, "type": "group"}}
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


@pytest.fixture
async def bot(telegram):
    async with _http.make_bot(telegram.url, telegram.token) as bot:
        yield bot


@pytest.fixture
def sent(monkeypatch):
    """The parameters of each call, as the server read them."""
    calls = []

    async def record(_methods, **parameters):
        calls.append(parameters)
        return [] if "timeout" in parameters else SENT

    for method in ("getupdates", "answercallbackquery", "sendmessage", "editmessagetext"):
        monkeypatch.setitem(server.METHODS, method, record)
    return calls


@pytest.mark.parametrize("offset", [None, 0, 7])
async def test_a_poll(bot, sent, offset):
    await _raw_calls.get_updates(bot, offset, 25, UPDATE_KINDS)
    await bot.get_updates(offset, timeout=25, allowed_updates=UPDATE_KINDS)
    raw, typed = sent
    assert raw == typed


@pytest.mark.parametrize(
    ("text", "alert", "url"),
    [("", False, ""), ("Orc", False, ""), ("Orc", True, ""), ("Go", False, "t.me/a?start=b")],
)
async def test_an_answer_to_a_tap(bot, sent, text, alert, url):
    await _raw_calls.answer_callback_query(bot, "1", text, alert, url)
    await bot.answer_callback_query("1", text or None, alert if text else None, url or None)
    raw, typed = sent
    assert raw == typed


@pytest.mark.parametrize("buttons", [[], [[Button("Draw", "d", "draw")]]])
@pytest.mark.parametrize("links", [[], [Link("Open", "https://example.org")]])
async def test_an_edit(bot, sent, buttons, links):
    message = Message(key="k", spans=[Span("1 < 2", "bold")], buttons=buttons, links=links)
    await _raw_calls.edit_message_text(bot, -5, 9, message)
    await bot.edit_message_text(
        "<b>1 &lt; 2</b>",
        -5,
        9,
        parse_mode="HTML",
        link_preview_options=NO_PREVIEW,
        reply_markup=keyboard(message),
    )
    raw, typed = sent
    assert raw == typed


@pytest.mark.parametrize(
    ("topic", "placing"),
    [("", {}), ("3", {"message_thread_id": 3}), ("c4", {"reply_parameters": ReplyParameters(4)})],
)
async def test_a_new_message(bot, sent, topic, placing):
    message = Message(key="k", spans=[Span("Go")], buttons=[[Button("Draw", "d", "draw")]])
    assert await _raw_calls.send_message(bot, Chat("telegram", "-5", topic=topic), message) == 9
    await bot.send_message(
        -5, "Go", "HTML", link_preview_options=NO_PREVIEW, reply_markup=keyboard(message), **placing
    )
    raw, typed = sent
    assert raw == typed


@pytest.mark.parametrize(
    ("status", "parameters"),
    [
        *((status, {}) for status in (400, 401, 403, 404, 409, 413, 429, 500, 502)),
        (400, {"migrate_to_chat_id": -1005}),
        (429, {"retry_after": 7}),
    ],
    ids=str,
)
async def test_a_refusal_is_the_librarys_exception(bot, telegram, status, parameters):
    telegram.faults.refuse("answerCallbackQuery", status, "some reason", times=2, **parameters)
    with pytest.raises(TelegramError) as raw:
        await _raw_calls.answer_callback_query(bot, "1", "", False, "")
    with pytest.raises(TelegramError) as typed:
        await bot.answer_callback_query("1")
    assert (raw.type, raw.value.message) == (typed.type, typed.value.message)
