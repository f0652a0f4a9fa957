"""A plugin's messages: where they go, their pictures and Copy buttons, and cards."""

import asyncio
from dataclasses import replace

import pytest

from delvebot import (
    Chat,
    Choice,
    Command,
    CopyButton,
    Moved,
    PictureRefused,
    Player,
    Reply,
    RetryLater,
    Span,
    hookimpl,
)
from delvebot._background import reach
from delvebot._model.posts import MOST_CARDS
from delvebot._model.seconds import DAY
from delvebot._store.keys import chat_shard
from delvebot._words.wording import Reader, _
from tests.community.steps import link
from tests.core.club import open_club
from tests.core.network import RICH, words

PNG = b"\x89PNG\r\n\x1a\nsecret pixels"
GROUP = Chat("rich", "g")
ANN = Player("rich", "ann")


class Notices:
    """Its command gives `reply`."""

    reply = None

    @hookimpl
    def delvebot_commands(self):
        async def run(_request):
            return self.reply

        return [Command("notice", "A notice", run)]


@pytest.fixture
async def club(redis_url):
    async with open_club(redis_url, plugins={"notices": Notices()}) as club:
        club.rich.admins.add("ann")
        yield club


def actions(club, plugin="notices", *, in_bulk=False):
    return replace(club.bot.sweeper._service.actions_of(plugin), posts_in_bulk=in_bulk)


async def revise(club, text, chat=GROUP, choices=(), **how):
    await actions(club, **how).revise(chat, Reply(text, choices, card="list"))
    await club.rich.host.settle()


async def reply_to(club, person, reply):
    club.modules["notices"].reply = reply
    await person.type("notice")


@pytest.fixture(params=["post", "bulk", "tell", "reply"])
def way(request):
    return request.param


@pytest.fixture
def chat(way):
    return Chat("rich", "ann", private=True) if way == "tell" else GROUP


@pytest.fixture
def show(club, way, chat):
    """Sends a reply in each of the ways that there are, and gives the chat's screen."""
    screen = club.rich.screens[chat]

    async def show(reply):
        once = str(len(screen.calls))
        if way == "reply":
            await reply_to(club, club.rich.person("Ann"), reply)
        elif way == "tell":
            await actions(club).tell(once, ANN, reply, group=GROUP)
        else:
            await actions(club, in_bulk=way == "bulk").post(once, chat, reply)
        await club.wait(20)
        return screen

    return show


def pictured(screen):
    return [(message.picture, words(message)) for message in screen.messages.values()]


async def test_a_picture_has_the_text_as_its_caption(show):
    screen = await show(Reply("Score: 3", picture=PNG, to_copy="3"))

    (message,) = screen.messages.values()
    assert pictured(screen) == [(PNG, "Score: 3")]
    assert message.to_copy == CopyButton("📋 Copy", "3")


async def test_a_picture_goes_apart_from_a_long_text(show):
    assert pictured(await show(Reply("x" * 1025, picture=PNG))) == [(PNG, ""), (None, "x" * 1025)]


async def test_a_picture_goes_apart_where_captions_are_hidden(club, show):
    club.rich.can = replace(RICH, captions=False, edits=False)

    assert pictured(await show(Reply("Score", picture=PNG))) == [(PNG, ""), (None, "Score")]


@pytest.mark.parametrize("text", ["Score", "x" * 1025], ids=["caption", "apart"])
async def test_a_chat_that_refuses_pictures_gets_the_text(club, chat, show, text, caplog):
    caplog.set_level("DEBUG", "delvebot")
    club.rich.faults[chat].append(PictureRefused())
    reply = Reply(text, picture=PNG)

    assert pictured(await show(reply)) == [(None, text)]
    assert "pixels" not in caplog.text + repr(reply)


async def test_the_same_words_with_another_picture_are_no_repeat(club):
    ann = club.rich.person("Ann")
    for picture in (PNG, PNG, PNG + b"2"):
        await reply_to(club, ann, Reply("Score", picture=picture))

    assert pictured(ann.screen) == [(PNG, "Score"), (PNG + b"2", "Score")]


def test_a_picture_must_be_a_png():
    with pytest.raises(ValueError, match="must be a PNG"):
        Reply("Score", picture=b"GIF89a")


async def test_what_is_too_long_to_copy_gets_no_button(show):
    (message,) = (await show(Reply("🟩" * 129, to_copy="🟩" * 129))).messages.values()

    assert message.to_copy is None


async def test_a_plain_network_gets_the_text_and_no_revisions(club):
    ann = club.plain.person("Ann")
    await reply_to(club, ann, Reply("Score", picture=PNG, to_copy="Score", card="list"))
    await revise(club, "New score", ann.chat)

    assert pictured(ann.screen) == [(None, "Score")]


@pytest.mark.parametrize("in_bulk", [False, True])
async def test_the_newest_card_is_revised_once_and_pings_nobody(club, chat, show, in_bulk):
    await show(Reply("Old", card="list"))
    screen = await show(Reply("Nobody", [Choice("Join", "join")], card="list"))
    await revise(club, "Nobody", chat, [Choice("Join", "join")], in_bulk=in_bulk)
    for _twice in range(2):
        await club.wait(1)
        await revise(
            club, Span("Bob", "mention", "bob"), chat, [Choice("Go", "new")], in_bulk=in_bulk
        )

    assert screen.texts == ["Old", "Bob"]
    assert [how for how, _message in screen.calls] == ["send", "send", "edit"]
    assert screen.button("Go").move == "new"
    assert screen.mentions == []


async def test_a_card_outgrows_a_caption_and_is_cut_at_a_message(club, chat, show):
    screen = await show(Reply("Nobody", picture=PNG, card="list"))
    await revise(club, "Ann\n" * 2000, chat)

    assert pictured(screen) == [(PNG, ""), (None, "Ann\n" * 1023 + "Ann…")]


@pytest.mark.parametrize("in_bulk", [False, True])
async def test_of_the_revisions_that_wait_only_the_newest_goes(club, in_bulk):
    actions(club)._bulk._courier.out_of_reach.add("rich")
    await actions(club, in_bulk=in_bulk).post("list", GROUP, Reply("0", card="list"))
    for count in "123":
        await revise(club, count, in_bulk=in_bulk)
    actions(club)._bulk._courier.out_of_reach.clear()
    for _turn in range(3):
        await club.wait(1)

    calls = club.rich.screens[GROUP].calls
    assert [(how, words(message)) for how, message in calls] == [("send", "0"), ("edit", "3")]


async def test_a_revision_is_tried_again(club, chat, show):
    screen = await show(Reply("Nobody", card="list"))
    club.rich.faults[chat].append(RetryLater(5))
    await revise(club, "Ann", chat)
    await club.wait(6)

    assert screen.texts == ["Ann"]


async def test_revisions_that_change_nothing_do_not_stall_bulk_posts(club):
    await actions(club).post("list", GROUP, Reply("Nobody", card="list"))
    for _again in range(6):
        await club.wait(1)
        await revise(club, "Nobody", in_bulk=True)
    await actions(club, in_bulk=True).post("news", GROUP, "News")
    await club.wait(1)

    assert club.rich.screens[GROUP].texts == ["Nobody", "News"]


async def test_a_card_that_is_gone_unposted_or_another_plugins_is_skipped(club, chat, show):
    await revise(club, "Too early", chat)
    screen = await show(Reply("Nobody", card="list"))
    await revise(club, "Not mine", chat, plugin="other")
    screen.messages.clear()
    await revise(club, "Too late", chat)

    assert [words(message) for _how, message in screen.calls] == ["Nobody"]


async def test_a_card_that_is_asked_for_again_after_a_revision_is_no_repeat(club):
    ann = club.rich.person("Ann")
    await reply_to(club, ann, Reply("Nobody", card="list"))
    await revise(club, "Ann")
    for _twice in range(2):
        await reply_to(club, ann, Reply("Nobody", card="list"))

    assert ann.screen.texts == ["Ann", "Nobody"]


async def test_a_card_is_found_in_its_topic_and_in_another_shard(club):
    host = club.rich.person("Bob", group="home")
    ann = club.rich.person("Ann", topic="7")
    assert chat_shard(host.chat) != chat_shard(ann.chat)
    await host.type("new welcome")
    await ann.type(f"join {await host.invite()}")
    await reply_to(club, ann, Reply("Nobody", card="list"))
    await revise(club, "Ann is in")

    assert ann.screen.last == "Ann is in"


async def test_a_card_stays_behind_when_its_group_is_upgraded(club):
    ann, moved = club.rich.person("Ann"), club.rich.person("Ann", group="super")
    await reply_to(club, ann, Reply("Nobody", card="list"))
    await ann.do(Moved("upgrade", GROUP, moved.chat))
    await revise(club, "Lost")
    await actions(club).post("list", GROUP, Reply("Again", card="list"))
    await revise(club, "Ann")

    assert (ann.screen.texts, moved.screen.texts) == (["Nobody"], ["Ann"])


async def test_cards_are_bounded_and_outlast_two_weeks_and_a_restart(club):
    for name in ["oldest", "list", *range(MOST_CARDS - 1)]:
        await actions(club).post(f"post {name}", GROUP, Reply(f"Card {name}", card=str(name)))
    await club.rich.host.settle()
    await club.start()
    await actions(club).revise(GROUP, Reply("Forgotten", card="oldest"))
    await revise(club, "Ann")

    assert club.rich.screens[GROUP].texts[:2] == ["Card oldest", "Ann"]
    keys = club.database.keys
    for key in (keys.cards(GROUP), keys.delivery(chat_shard(GROUP), GROUP)):
        assert await club.redis.ttl(key) > 15 * DAY


async def test_a_player_is_told_once_in_their_groups_language(club):
    ann = club.rich.person("Ann")
    await ann.type("language hu")
    reply = Reply(_("No game is on here. Start one with {new}.", new="/new"), card="list")
    for _twice in range(2):
        await actions(club).tell("hello", ANN, reply, group=GROUP)
    await revise(club, reply.text, ann.in_private.chat)

    assert len(ann.in_private.screen.calls) == 1
    assert ann.in_private.screen.texts == [Reader("hu").say(reply.text)]


async def test_an_urgent_post_does_not_wait_in_bulk(club):
    await actions(club, in_bulk=True).post("now", GROUP, "Now", urgent=True)

    assert not await club.redis.exists(club.database.keys.bulk(GROUP))
    await club.rich.host.settle()
    assert club.rich.screens[GROUP].texts == ["Now"]


async def test_a_linked_group_gets_posts_where_it_said_link(club):
    ann, other = club.rich.person("Ann", topic="7"), club.rich.person("Ann", group="other")
    await link(ann, other)
    await actions(club).post("bare", GROUP, "For the group")
    await actions(club).post("named", Chat("rich", "g", topic="8"), "For a topic")
    await club.rich.host.settle()

    assert ann.screen.last == "For the group"
    assert club.rich.screens[Chat("rich", "g", topic="8")].texts == ["For a topic"]

    await ann.do(Moved("upgrade", GROUP, Chat("rich", "super")))
    await actions(club).post("later", GROUP, "After the upgrade")
    await club.rich.host.settle()
    assert club.rich.screens[Chat("rich", "super")].last == "After the upgrade"


async def test_the_network_says_who_can_be_told(club):
    club.rich.unreachable.add("bob")
    players = [ANN, Player("rich", "bob"), Player("turned-off", "ann")]

    assert [await actions(club).can_tell(player) for player in players] == [True, False, False]


async def fail(_user_id):
    raise ConnectionError


async def hang(_user_id):
    await asyncio.Event().wait()


@pytest.mark.parametrize("trouble", [fail, hang])
async def test_a_network_in_trouble_turns_nobody_away(club, monkeypatch, trouble):
    monkeypatch.setattr(reach, "_SECONDS", 0)
    monkeypatch.setattr(club.rich, "can_tell", trouble)

    assert await actions(club).can_tell(ANN)
