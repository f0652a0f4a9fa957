"""The real `delvebot run`, and real Chromium at 390 by 760."""

import asyncio
import re
import subprocess

import pytest

from tests import bot_process
from tests.game_night.friends import TelegramFriend
from tests.kit.test_pig import linked  # noqa: F401 (a fixture)
from tests.servers import free_port
from tests.telegram.party import playing
from tests.waiting import patiently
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
            await visitor.press("Add computer")
            await visitor.sees("Seats taken: 2")
        await visitor.press("Begin")
        await visitor.has_a_move()
        return visitor, group

    return at_a_new_table


async def view_box(visitor):
    return [float(n) for n in (await visitor.page.get_attribute("#stage", "viewBox")).split()]


async def test_a_short_game_by_touch_keeps_a_name_text(seated):
    visitor, group = await seated("welcome", name=HOSTILE)
    assert HOSTILE in await visitor.page.text_content("#stage")
    assert "#" not in visitor.page.url
    await visitor.use(visitor.piece("deck"))
    await visitor.sees("You drew")
    assert await visitor.serious_faults() == []
    await visitor.play_out()

    await group.message("🏆")
    assert await visitor.page.locator("img").count() == 0
    assert visitor.errors == []


async def test_one_tap_plays_a_hint(seated):
    visitor, _group = await seated("super")
    step = await visitor.page.get_attribute("#table", "data-step")
    await visitor.press("Hint")
    await visitor.use(visitor.page.locator("#sheet-choices button", has_text="▶"))
    await visitor.until("step => document.querySelector('#table').dataset.step !== step", step)
    assert visitor.errors == []


@pytest.mark.slow
@pytest.mark.parametrize("keyboard", [False, True], ids=["touch", "keyboard"])
@pytest.mark.parametrize("game", ["welcome", "super", "pig"])
async def test_a_whole_game_is_played_reviewed_and_begun_again(seated, game, keyboard):
    scheme = "dark" if keyboard else "light"
    visitor, group = await seated(game, keyboard=keyboard, color_scheme=scheme)

    async def look_for_faults():
        if visitor.moves in (1, 2, 6):
            assert await visitor.serious_faults() == []

    await visitor.press("Rules")
    assert await visitor.serious_faults() == []
    await visitor.press("Close")
    await visitor.play_out(after_each=look_for_faults)
    await group.until(lambda: group.newest(lambda post: re.search("🏆|☠", post.text)))
    assert await visitor.serious_faults() == []

    await visitor.press("Step through")
    await visitor.sees("Back to the end")
    first = await visitor.text("#text")
    await visitor.press("Next move")
    await visitor.until("first => document.querySelector('#text').innerText !== first", first)
    assert await visitor.serious_faults() == []
    await visitor.press("Back to the end")
    await visitor.press("Play again")
    await visitor.until("() => document.querySelector('#status.awaited')")
    assert visitor.errors == []


@pytest.mark.slow
async def test_a_side_table_is_played_in_the_browser_and_talk_from_a_chat_stays_text(
    bot, telegram, browser, tmp_path
):
    group = (await playing(telegram, [telegram.person("Ann")], computers=1)).group
    bob, cat = (TelegramFriend(telegram.person(name), group) for name in ("Bob", "Cat"))
    await bob.type("new welcome")
    await bob.choose(await bob.sees("a table of your own"), "A table of my own")
    await bob.choose(await bob.sees("Seats taken: 1", in_private=True), "Web table")
    link = (await bob.person.private.board("Open the table")).key("Open the table").url
    visitor = await Visitor.opening(browser, link)
    await cat.choose(await cat.sees("side table has opened"), "Join")
    await visitor.sees("Seats taken: 2")
    await visitor.press("Begin")

    cat.person.command(cat.person.private, f"say {TALK}")
    await visitor.sees(f"💬 Cat: {TALK}")
    assert await visitor.page.locator("img, a, #news b").count() == 0
    assert await visitor.page.evaluate("document.documentElement.scrollWidth") == 390
    await visitor.page.screenshot(path=tmp_path / "talk.png")

    ending, _ = await asyncio.gather(cat.play(in_private=True), visitor.play_out())
    assert ending in await visitor.text()
    await group.message("has won")
    assert visitor.moves
    assert visitor.errors == []


@pytest.mark.slow
async def test_the_map_is_panned_pinched_and_tapped(seated):
    visitor, _group = await seated("super")
    await visitor.move()
    touch = await visitor.page.context.new_cdp_session(visitor.page)

    async def gesture(*positions):
        for number, fingers in enumerate([*positions, []]):
            kind = "touchStart" if not number else "touchMove" if fingers else "touchEnd"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        await visitor.page.evaluate("new Promise(requestAnimationFrame)")

    left, _top, width, _height = await view_box(visitor)
    await gesture([(250, 200)], [(200, 200)], [(150, 200)])
    assert (await view_box(visitor))[0] == pytest.approx(left + width * 100 / 390, abs=1)
    await gesture([(150, 200)], [(200, 200)], [(250, 200)])
    await gesture([(150, 200), (250, 200)], [(125, 200), (275, 200)], [(100, 200), (300, 200)])
    assert (await view_box(visitor))[2] == pytest.approx(width / 2, rel=0.05)
    assert "Back" not in await visitor.text("#choices")

    await visitor.press("Zoom out")
    await visitor.press("Zoom out")
    await visitor.use(visitor.piece("hero 0"))
    await visitor.sees("Strength")
    await visitor.piece("hero 0").focus()
    await visitor.page.keyboard.press("ArrowDown")
    await visitor.page.keyboard.press("Enter")
    await visitor.sees("1 step away")
    assert visitor.errors == []


@pytest.mark.slow
async def test_dice_roll_before_the_result_and_can_be_skipped(seated):
    visitor, _group = await seated("super", reduced_motion="no-preference")
    await visitor.move()
    await visitor.page.clock.install()
    await visitor.page.clock.pause_at(await visitor.page.evaluate("Date.now() / 1000 + 3600"))
    await visitor.page.locator("#choices .move").first.tap()
    await visitor.until("() => document.querySelector('.face.roll')")
    await visitor.press("Skip")
    assert await visitor.page.locator(".face.roll").count() == 0


@pytest.mark.slow
async def test_the_webhook_and_the_page_share_a_port(telegram, start_bot, browser):
    settings = web_settings(telegram)
    hook = {"telegram_webhook_url": settings["web_url"]}
    await start_bot(**settings, **hook, telegram_webhook_listen=settings["web_listen"]).ready()
    ann = telegram.person("Ann")
    link = await link_for(ann, await open_table(telegram, ann, "welcome"))
    await (await Visitor.opening(browser, link)).sees("Seats taken: 1")
    assert telegram.calls["getupdates"] == 0


@pytest.mark.slow
async def test_a_port_that_is_taken_is_named(telegram, start_bot):
    settings = web_settings(telegram)
    await start_bot(**settings).ready()
    second = start_bot(**settings | {"web_url": f"http://127.0.0.1:{free_port()}"})
    assert await second.exit_code() == 1
    assert "DELVEBOT_WEB_LISTEN: I cannot listen on" in second.log


@pytest.mark.slow
async def test_with_no_network_the_terminal_prints_a_link_to_a_game_on_loopback(tmp_path, browser):
    bot = await asyncio.create_subprocess_exec(
        *bot_process.program(),
        "run",
        cwd=tmp_path,
        env=bot_process.environment(tmp_path),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    try:
        bot.stdin.write(b"new welcome\n")
        async with patiently("a link"):
            await bot.stdout.readuntil(b"http://127.0.0.1:")
            link = f"http://127.0.0.1:{(await bot.stdout.readline()).decode().strip()}"
        visitor = await Visitor.opening(browser, link)
        await visitor.press("Add computer")
        await visitor.press("Begin")
        await visitor.play_out()
        await visitor.sees("🏆")
    finally:
        bot.stdin.close()
        await bot.communicate()
    assert bot.returncode == 0
