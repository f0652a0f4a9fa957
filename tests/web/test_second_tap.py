"""A second tap or Enter makes no second move, and a deliberate one is never refused.

The page's clock stands still, so the next position is always drawn before the second gesture.
"""

import pytest

from tests.web.browser import Visitor
from tests.web.company import Company, every_size
from tests.web.deployment import link_for, open_table, web_settings
from tests.web.slips import use_twice, watch

SAMPLED_TURNS = 4


@pytest.fixture
async def bot(telegram, start_bot):
    return await start_bot(**web_settings(telegram)).ready()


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
