"""The real `delvebot run`, and real Chromium at 390 by 760."""

import asyncio

import pytest

from tests.game_night.friends import TelegramFriend
from tests.kit.test_pig import linked  # noqa: F401 (a fixture)
from tests.servers import free_port
from tests.telegram.party import playing
from tests.web.browser import Visitor
from tests.web.deployment import link_for, open_table, web_settings

HOSTILE = "<img src=x>&lt;"
TALK = f"{HOSTILE} <b>good</b> *luck* <a href=/>{'w' * 70}</a>"


@pytest.fixture
async def bot(linked, telegram, start_bot):  # noqa: F811
    process = await start_bot(**web_settings(telegram)).ready()
    yield process
    assert "Traceback" not in process.log


@pytest.fixture
def seated(bot, telegram, browser):
    async def at_a_new_table(game, name="Ann", **how):
        person = telegram.person(name)
        group = await open_table(telegram, person, game)
        visitor = await Visitor.opening(browser, await link_for(person, group), **how)
        if not game.startswith("super"):
            await visitor.add_computer()
        await visitor.begin()
        return visitor, group

    return at_a_new_table


async def test_a_short_game_by_touch_keeps_a_name_text(seated):
    visitor, group = await seated("welcome", name=HOSTILE)
    assert HOSTILE in await visitor.page.text_content(".seats")
    assert "#" not in visitor.page.url
    while await visitor.has_a_move():
        await visitor.move("pass" if "pass" in await visitor.choices() else None)

    await group.message("🏆")
    assert await visitor.page.locator("img[src=x]").count() == 0
    assert (visitor.errors, await visitor.layout_faults()) == ([], [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "control"), [("welcome", "dialog[open] [data-move]"), ("super", "[data-confirm]")]
)
async def test_one_tap_plays_a_hint(seated, game, control):
    visitor, _group = await seated(game)
    step = await visitor.step()
    await visitor.press("Hint")
    assert await visitor.has("dialog[open]") != await visitor.has(".sf-choice-reason")
    await visitor.use(control)
    await visitor.until("step => document.querySelector('main').dataset.step !== step", step)
    assert visitor.errors == []


@pytest.mark.slow
@pytest.mark.parametrize(("game", "keyboard"), [("welcome", False), ("pig", True)])
async def test_a_game_is_explained_replayed_and_begun_again(seated, game, keyboard):
    visitor, _group = await seated(game, keyboard=keyboard)
    await visitor.press("Menu")
    assert await visitor.serious_faults() == []
    await visitor.press("Rules")
    assert await visitor.serious_faults() == []
    await visitor.close_sheet()
    await visitor.play_out()

    await visitor.use(visitor.page.locator(".result").get_by_role("button", name="Replay"))
    await visitor.finds(".replay:not([hidden])")
    first = await visitor.text("#prompt")
    await visitor.press("Next move")
    await visitor.until("first => document.querySelector('#prompt').innerText !== first", first)
    assert await visitor.serious_faults() == []
    await visitor.press("Back to the end")
    await visitor.reaches("result")
    await visitor.press("Play again")
    await visitor.finds("#prompt.awaited")
    assert visitor.errors == []


@pytest.mark.slow
async def test_a_side_table_is_played_in_the_browser_and_talk_from_a_chat_stays_text(
    bot, telegram, browser
):
    group = (await playing(telegram, [telegram.person("Ann")], computers=1)).group
    bob, cat = (TelegramFriend(telegram.person(name), group) for name in ("Bob", "Cat"))
    await bob.type("new welcome")
    await bob.choose(await bob.sees("a table of your own"), "A table of my own")
    await bob.choose(await bob.sees("Seats taken: 1", in_private=True), "Web table")
    link = (await bob.person.private.board("Open in the browser")).key("Open in the browser").url
    visitor = await Visitor.opening(browser, link)
    await cat.choose(await cat.sees("side table has opened"), "Join")
    await visitor.seats_taken(2)
    await visitor.press("Begin")

    cat.person.command(cat.person.private, f"say {TALK}")
    await visitor.finds(".is-talk")
    await visitor.press("Story")
    await visitor.sees(TALK)
    assert await visitor.page.locator("img[src=x], a, .passage b").count() == 0
    assert await visitor.page.evaluate("document.documentElement.scrollWidth") == 390
    await visitor.close_sheet()

    await asyncio.gather(cat.play(in_private=True), visitor.play_out())
    await group.message("has won")
    assert visitor.moves
    assert visitor.errors == []


@pytest.mark.slow
async def test_the_webhook_and_the_page_share_a_port(telegram, start_bot, browser):
    settings = web_settings(telegram)
    hook = {"telegram_webhook_url": settings["web_url"]}
    await start_bot(**settings, **hook, telegram_webhook_listen=settings["web_listen"]).ready()
    ann = telegram.person("Ann")
    link = await link_for(ann, await open_table(telegram, ann, "welcome"))
    await (await Visitor.opening(browser, link)).seats_taken(1)
    assert telegram.calls["getupdates"] == 0


@pytest.mark.slow
async def test_a_port_that_is_taken_is_named(telegram, start_bot):
    settings = web_settings(telegram)
    await start_bot(**settings).ready()
    second = start_bot(**settings | {"web_url": f"http://127.0.0.1:{free_port()}"})
    assert await second.exit_code() == 1
    assert "DELVEBOT_WEB_LISTEN: I cannot listen on" in second.log
