"""A slow second tap, Back, a refused line of talk, and leaving a lobby."""

import pytest

from tests.web.browser import SLIP_MS, Visitor
from tests.web.pages import key_of
from tests.web.test_welcome_board import SMALLEST, Duel

SLOW_TAP_MS = 450

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_rate_limit")]


async def in_a_lobby(web, browser, **how):
    ann = web.club.rich.person("Ann", "group")
    await ann.type("new welcome")
    visitor = await Visitor.opening(browser, f"{web.address}/#{await key_of(ann)}", **how)
    await visitor.reaches("lobby")
    return visitor


async def tap_twice(visitor, selector):
    box = await visitor.page.locator(selector).bounding_box()
    for pause in 1000, SLOW_TAP_MS:
        await visitor.pause(pause)
        await visitor.page.touchscreen.tap(
            box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        )
        await visitor.settle()


async def back(visitor):
    await visitor.page.evaluate("history.back()")


async def test_a_slow_second_tap_makes_no_move_with_what_the_first_uncovered(web, browser):
    duel = await Duel.begun(web, browser)
    visitor = duel.visitor
    await visitor.stop_clock()
    step = await visitor.step()
    await visitor.press("Talk")
    await tap_twice(visitor, ".sheet-head button")
    await visitor.press("Menu")
    await tap_twice(visitor, 'dialog [data-move="leave"]')
    assert "Are you sure?" in await visitor.text("dialog[open]")
    await visitor.close_sheet()
    assert await visitor.step() == step

    await visitor.move("draw")
    step = await visitor.step()
    await tap_twice(visitor, ".w-action")
    assert (await visitor.text(".w-action"), await visitor.step()) == ("Add", step)
    await visitor.use(".w-action", after_ms=SLIP_MS + 1)
    await visitor.sees("Dungeon 1")


async def test_a_lobby_stands_still_and_is_left_for_home(web, browser):
    visitor = await in_a_lobby(web, browser)
    await visitor.stop_clock()
    levels = visitor.page.locator(".segments")
    before = await levels.bounding_box()
    await tap_twice(visitor, ".segments > :first-child")
    await visitor.seats_taken(3)
    assert await levels.bounding_box() == before

    await visitor.page.set_viewport_size(SMALLEST["viewport"])
    assert await visitor.has('.lobby [data-move="rules"]')
    assert await visitor.layout_faults() == []
    await visitor.press("Menu")
    await visitor.press("Leave")
    await visitor.reaches("home")
    assert visitor.errors == []


async def test_back_closes_only_the_top_layer(web, browser):
    visitor = await in_a_lobby(web, browser)
    await visitor.press("Home")
    await visitor.use(".home-row")
    await visitor.press("Menu")
    await back(visitor)
    await visitor.finds("body:not(:has(dialog[open])) main[data-screen=lobby]")

    await visitor.add_computer()
    await visitor.begin()
    while await visitor.has_a_move():
        await visitor.move("pass" if "pass" in await visitor.choices() else None)
    await visitor.use(visitor.page.locator(".result").get_by_role("button", name="Replay"))
    await visitor.finds(".replay:not([hidden])")
    await visitor.press("Menu")
    await back(visitor)
    await visitor.finds("body:not(:has(dialog[open])) .replay:not([hidden])")
    await back(visitor)
    await visitor.reaches("result")

    await visitor.press("Menu")
    await visitor.close_sheet()
    await back(visitor)  # A sheet that was closed by hand costs no press.
    await visitor.reaches("home")
    assert visitor.errors == []


async def test_a_refused_line_of_talk_is_kept(web, browser):
    duel = await Duel.begun(web, browser)
    visitor = duel.visitor
    field = visitor.page.locator(".talk-box input")

    async def say(line):
        await visitor.press("Talk")
        assert await field.input_value() == ""
        await field.fill(line)
        await visitor.press("Send")

    for line in "one", "two", "three", "four":
        await say(line)
    assert "Not sent" in await visitor.text("dialog[open]")
    await visitor.close_sheet()
    await visitor.move("draw")
    await visitor.press("Talk")
    assert await field.input_value() == "four"
    await visitor.press("Send")
    await visitor.sees("four")
    assert not await visitor.has("dialog[open]")
