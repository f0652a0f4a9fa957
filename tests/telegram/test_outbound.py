import asyncio
import re
from types import SimpleNamespace
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st
from telegram.error import NetworkError, TimedOut

from delvebot import (
    Button,
    Chat,
    CopyButton,
    File,
    Message,
    MessageGone,
    PictureRefused,
    RetryLater,
    Span,
    Undeliverable,
)
from delvebot._contracts.text import Style
from delvebot_telegram import _http
from delvebot_telegram._html import to_html
from delvebot_telegram._limits import PACES
from tests.telegram.standin.flood import FloodControl
from tests.telegram.standin.keyboard import Key
from tests.telegram.standin.markup import parse, units

PNG = b"\x89PNG\r\n\x1a\n"
RECORD = File("game.json", "application/json", b"{}")
DRAW = [[Button("🃏 Draw", "1:draw", "draw"), Button("Pass", "1:pass", "pass")]]


def message(*spans, **fields):
    return Message(key="key", spans=spans or [Span("Hello")], **fields)


@pytest.fixture
def chat(group):
    return Chat("telegram", str(group.id))


@pytest.fixture
def shown(transport, chat, group):
    async def shown(*spans, **fields):
        return group.posts[int(await transport.send(chat, message(*spans, **fields)))]

    return shown


async def test_styles_and_buttons_arrive_without_a_link_preview(shown):
    styles = ["plain", "bold", "italic", "code", "block"]
    spans = [Span(f"<{style}&>", style) for style in styles]
    post = await shown(*spans, Span("Ann", "mention", "101"), buttons=DRAW)
    assert post.text == "<plain&><bold&><italic&><code&><block&>Ann"
    assert [kind for kind, _text in post.marked] == [
        "bold",
        "italic",
        "code",
        "pre",
        "text_mention",
    ]
    assert post.entities[-1].url == "tg://user?id=101"
    assert post.keyboard == [[Key("🃏 Draw", "1:draw"), Key("Pass", "1:pass")]]
    assert not post.preview


@pytest.mark.parametrize(
    ("words", "on_an_old_client"),
    [
        ("Tue, Nov 14, 11:13 PM (Rome)", "Tue, Nov 14, 11:13 PM (Rome)"),
        ("Tue, Nov 14, 7:13 PM (Buenos Aires)", "2023-11-14 22:13 UTC"),
    ],
)
async def test_a_time_is_shown_in_each_readers_own_zone(shown, words, on_an_old_client):
    post = await shown(Span("By "), Span(words, "time", at=1_700_000_000))
    assert post.marked == [("date_time", on_an_old_client)]
    assert post.entities[0].unix_time == 1_700_000_000


async def test_a_time_too_far_off_for_telegram_stays_words(shown):
    post = await shown(Span("Much later", "time", at=2**33))
    assert (post.text, post.marked) == ("Much later", [])


@pytest.mark.parametrize("picture", [None, PNG])
async def test_the_main_and_the_dangerous_choice_have_telegrams_colours(shown, picture):
    row = [Button(style, style, style, style) for style in ("main", "danger", "plain")]
    post = await shown(buttons=[row], picture=picture)
    assert [key.style for key in post.keyboard[0]] == ["primary", "danger", None]


async def test_a_command_to_paste_names_the_bot(transport):
    assert re.fullmatch(r"/link@\w+bot ABC", transport.typed("link ABC"), re.IGNORECASE)


async def test_a_tap_sends_a_command_or_copies_one_with_arguments(shown):
    post = await shown(Span("/join", "code"), Span(" or "), Span("/kick Bob", "code"))
    assert post.marked == [("bot_command", "/join"), ("code", "/kick Bob")]


@pytest.mark.parametrize(
    "name", ["@admin", "/stop", "#tag", "$USD", "example.org", "tg://settings", "<b>Bold</b>"]
)
async def test_a_name_links_nowhere(shown, name):
    assert (await shown(Span(name, "name"))).marked == []


async def test_past_100_entities_the_mention_survives(shown):
    post = await shown(*[Span("x", "bold"), Span(" ")] * 150, Span("Ann", "mention", "101"))
    assert (len(post.marked), post.marked[-1]) == (100, ("text_mention", "Ann"))


@given(
    st.lists(
        st.builds(Span, st.text(), st.sampled_from(get_args(Style)), st.just("101"), st.just(0))
    )
)
def test_any_spans_parse_to_the_length_that_the_core_counted(spans):
    text, _entities = parse(to_html(spans), "HTML")
    assert units(text) == sum(units(span.text) for span in spans)


async def test_the_declared_sizes_fit_and_are_the_largest(shown, transport):
    can = transport.can
    for size, fields in [(can.text, {}), (can.caption, {"picture": PNG})]:
        await shown(Span("<" * size), **fields)
        with pytest.raises(Undeliverable):
            await shown(Span("<" * (size + 1)), **fields)


@pytest.mark.parametrize(("chats", "private"), [(1, False), (1, True), (200, False)])
def test_sending_as_fast_as_the_paces_allow_never_trips_flood_control(chats, private):
    flood, due = FloodControl(enabled=True), {}
    now, flood.clock = 0.0, lambda: now
    for turn in range(2000):
        chat = SimpleNamespace(id=turn % chats, private=private)
        paces = [pace for pace in PACES if not (private and pace.scope == "group")]
        buckets = [(pace, pace.scope != "network" and chat.id) for pace in paces]
        now = max(now, *(due.get(b, 0) - (b[0].burst - 1) * b[0].every for b in buckets))
        due |= {bucket: max(due.get(bucket, 0), now) + bucket[0].every for bucket in buckets}
        flood.admit(chat)


async def test_a_message_lands_in_its_topic(transport, group):
    for fields in [{}, {"picture": PNG}, {"file": RECORD}]:
        await transport.send(Chat("telegram", str(group.id), topic="7"), message(**fields))
    assert [post.topic for post in group.history] == [7, 7, 7]


async def test_a_file_keeps_its_name_and_type(shown):
    assert (await shown(file=RECORD)).document == ("game.json", "application/json", b"{}")


@pytest.mark.parametrize("pictures", [(None, None), (None, PNG), (PNG, PNG + b"moved")])
async def test_an_edit_replaces_everything_and_may_be_repeated(transport, chat, group, pictures):
    sent = await transport.send(chat, message(buttons=DRAW, picture=pictures[0]))
    for _ in range(2):
        await transport.edit(chat, sent, message(Span("Over", "bold"), picture=pictures[1]))
    post = group.posts[int(sent)]
    assert (post.marked, post.keyboard) == ([("bold", "Over")], [])
    assert (post.photo and post.photo.data) == pictures[1]


async def test_a_picture_is_out_of_reach_for_an_edit_without_one(transport, chat):
    sent = await transport.send(chat, message(picture=PNG))
    with pytest.raises(MessageGone):
        await transport.edit(chat, sent, message())


async def test_a_deleted_message_is_gone(transport, chat):
    sent = await transport.send(chat, message())
    await transport.delete(chat, sent)
    with pytest.raises(MessageGone):
        await transport.edit(chat, sent, message())
    with pytest.raises(MessageGone):
        await transport.delete(chat, sent)


async def test_a_private_message_needs_an_open_chat(transport, ann):
    private = Chat("telegram", str(ann.id), private=True)
    with pytest.raises(Undeliverable):
        await transport.send(private, message())
    ann.command(ann.private, "start")
    await transport.send(private, message())
    ann.block_bot()
    with pytest.raises(Undeliverable):
        await transport.send(private, message())


@pytest.mark.parametrize("status", ["kicked", "restricted"])
async def test_a_removed_or_muted_bot_cannot_deliver(shown, group, ann, status):
    ann.set_bot(group, status)
    with pytest.raises(Undeliverable):
        await shown()


@pytest.mark.parametrize("topic", ["7", "8"])
async def test_a_closed_or_deleted_topic_takes_nothing(transport, group, ann, topic):
    ann.close_topic(group, 7)
    group.delete_topic(8)
    with pytest.raises(Undeliverable):
        await transport.send(Chat("telegram", str(group.id), topic=topic), message())


@pytest.mark.parametrize("fields", [{"picture": PNG}, {"file": RECORD}])
async def test_a_group_may_refuse_pictures_and_files(shown, group, fields):
    group.allows_media = False
    with pytest.raises(PictureRefused):
        await shown(**fields)


@pytest.mark.filterwarnings("ignore:.*attribute `retry_after`")
async def test_a_429_asks_for_its_pause(shown, telegram):
    telegram.faults.refuse("sendMessage", 429, retry_after=90)
    with pytest.raises(RetryLater) as raised:
        await shown()
    assert raised.value.seconds == 90


async def test_an_outage_is_left_to_the_core(shown, telegram, monkeypatch):
    telegram.faults.refuse("sendMessage", 500)
    with pytest.raises(NetworkError):
        await shown()
    assert telegram.calls["sendmessage"] == 1
    timeout = _http._timeout
    monkeypatch.setattr(_http, "_timeout", lambda seconds: timeout(seconds / 1000))
    telegram.faults.hold("sendMessage")
    with pytest.raises(TimedOut):
        await shown()


async def test_only_an_admin_is_an_admin(transport, group, ann, bob):
    topic = Chat("telegram", str(group.id), topic="7")
    asked = [transport.is_admin(topic, str(user_id)) for user_id in (ann.id, bob.id, 999)]
    assert await asyncio.gather(*asked) == [True, False, False]


@pytest.mark.parametrize("picture", [None, PNG])
async def test_a_copy_button_comes_first(shown, picture):
    post = await shown(buttons=DRAW, picture=picture, to_copy=CopyButton("Copy", "🟩🟥"))
    assert post.keyboard[0] == [Key("Copy", None, copy={"text": "🟩🟥"})]
    assert post.key("Draw").data == "1:draw"


async def test_only_someone_who_has_started_the_bot_can_be_told(transport, ann):
    assert not await transport.can_tell("999999")
    assert not await transport.can_tell(str(ann.id))
    ann.command(ann.private, "start")
    assert await transport.can_tell(str(ann.id))
    ann.block_bot()
    assert not await transport.can_tell(str(ann.id))
    assert ann.private.sent == 0
