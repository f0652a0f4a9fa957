"""A second tap or Enter makes no second move, and a deliberate one is never refused.

The page's clock stands still, so the next position is always drawn before the second gesture.
"""

import pytest

from tests.web.browser import SLIP_MS, Visitor
from tests.web.company import Company, every_size
from tests.web.deployment import link_for, open_table, web_settings

SAMPLED_TURNS = 4
_WATCH = """() => {
    window.acts = [];
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        const { type, move } = JSON.parse(text);
        if (type === "act") acts.push(move);
        send.call(this, text);
    };
    addEventListener("pointerup", (event) => (window.finger = [event.x, event.y]), true);
}"""


@pytest.fixture
async def bot(telegram, start_bot):
    return await start_bot(**web_settings(telegram)).ready()


async def watch(visitor):
    await visitor.stop_clock()
    await visitor.page.evaluate(_WATCH)


async def use_twice(visitor, control):
    """Gives the moves that the first gesture sent."""
    await visitor.use(control, after_ms=SLIP_MS + 1)
    made = await visitor.page.evaluate("acts.splice(0)")
    await visitor.pause(SLIP_MS - 1)
    if visitor.keyboard:
        await visitor.page.keyboard.press("Enter")
    else:
        await visitor.page.touchscreen.tap(*await visitor.page.evaluate("finger"))
    assert await visitor.page.evaluate("acts") == [], f"after {control}"
    assert not await visitor.has("main[data-screen=home]"), f"after {control}"
    if await visitor.has("dialog[open]"):
        await visitor.close_sheet()
        await visitor.pause()
    return made


async def move_with_slips(visitor, move=None):
    await visitor.page.evaluate("acts.splice(0)")
    control = await (visitor.control_of(move) if move else visitor.pick())
    made = await use_twice(visitor, control)
    if not made:
        assert await visitor.has("[data-confirm]"), f"{control} was refused"
        made = await use_twice(visitor, "[data-confirm]")
    assert len(made) == 1, f"{control} made {made}"


async def watched_company(*where, **how):
    company = await Company.in_the_lobby(*where, **how)
    for visitor in company.visitors:
        await watch(visitor)
    return company


async def play_with_slips(company):
    async for mover, move in company.turns():
        await move_with_slips(mover, move)
    assert company.errors == []


async def test_the_first_turns_by_touch_and_by_keyboard(bot, telegram, browser):
    ann = telegram.person("Ann")
    link = await link_for(ann, await open_table(telegram, ann, "welcome"))
    visitor = await Visitor.opening(browser, link)
    await visitor.add_computer()
    await visitor.begin()
    await watch(visitor)
    for turn in range(SAMPLED_TURNS):
        visitor.keyboard = turn >= SAMPLED_TURNS / 2
        assert await visitor.has_a_move()
        await move_with_slips(visitor)
    assert visitor.errors == []


@pytest.mark.slow
@every_size
async def test_a_second_tap_at_every_position(bot, telegram, browser, size):
    await play_with_slips(await watched_company(telegram, browser, size, "hu"))


@pytest.mark.slow
async def test_a_second_enter_at_every_position(bot, telegram, browser):
    await play_with_slips(await watched_company(telegram, browser, "1280x800", "en", keyboard=True))
