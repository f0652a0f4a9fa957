"""Nothing is out of view, clipped, squeezed, covered or too small, on any screen of a game."""

import pytest

from tests.kit import examples
from tests.web.browser import Visitor
from tests.web.company import SIZES, Company, every_size
from tests.web.deployment import link_for, open_table, web_settings
from tests.web.inspection import Inspection

SAMPLED_TURNS = 3


@pytest.fixture
async def bot(telegram, start_bot):
    return await start_bot(**web_settings(telegram)).ready()


async def test_the_first_turns_on_the_smallest_phone(bot, telegram, browser, tmp_path):
    company = await Company.in_the_lobby(telegram, browser, "320x568", "hu")
    inspection = Inspection(tmp_path)
    await inspection.look("lobby", company.host, axe=False)
    turns = company.turns()
    for turn in range(SAMPLED_TURNS):
        await inspection.turn(company, *await anext(turns), axe=turn == 0)
    inspection.finish(company)


@pytest.mark.slow
@every_size
@pytest.mark.parametrize("language", ["en", "hu"])
async def test_every_position_of_a_game(bot, telegram, browser, tmp_path, size, language):
    company = await Company.in_the_lobby(telegram, browser, size, language)
    inspection = Inspection(tmp_path)
    await inspection.both_schemes("lobby", company)
    async for mover, move in company.turns():
        # The game is the same at each size, so the sizes take turns at axe.
        has_axe = list(SIZES)[company.turn % len(SIZES)] == size
        await inspection.turn(company, mover, move, axe=has_axe)
    await inspection.both_schemes("result", company)
    await inspection.look("result", *company.visitors[2:])
    await inspection.homes(company)
    inspection.finish(company)


@pytest.mark.slow
async def test_twelve_seats_on_the_smallest_phone(
    telegram, start_bot, browser, tmp_path, monkeypatch
):
    examples.link("werewolf", tmp_path / "site", monkeypatch)
    await start_bot(**web_settings(telegram)).ready()
    ann = telegram.person("Szentgyörgyi Zsuzsanna")
    link = await link_for(ann, await open_table(telegram, ann, "werewolf"))
    visitor = await Visitor.opening(browser, link, viewport={"width": 320, "height": 568})
    for _computer in range(11):
        await visitor.add_computer()
    await visitor.use('.lobby [data-move="begin"]')
    await visitor.reaches("table")
    assert await visitor.layout_faults() == []


SOUND_PAGE = """<!doctype html><html lang=en><title>A table</title>
<meta name=viewport content="width=device-width">
<style>button {{ width: 120px; height: 44px; font-size: 16px }} {}</style>
<main data-screen=table aria-busy=false><p id=prompt>Draw or pass</p>
<div id=board><p id=score>Two victories</p><button data-move=draw>Draw</button><i></i></div>
</main>"""
OVER = "position: absolute; left: 0; width: 300px; height: 44px"
PLANTED = [
    ("out of view", "#prompt { display: none }"),
    ("out of view", "button { margin-top: 800px }"),
    ("out of view", "#board { height: 50px; overflow: auto }"),
    ("too wide", "#score { width: 500px }"),
    ("clipped", "#score { width: 50px; white-space: nowrap; overflow: hidden }"),
    ("clipped", "#score { width: 70px; height: 20px; overflow: hidden }"),
    ("clipped", "#score { margin-left: -20px }"),
    ("squeezed", "#score { width: 30px; overflow-wrap: anywhere }"),
    ("squeezed", "#score { transform: scaleX(0.7) }"),
    ("squeezed", "button { width: 44px; font-size: 30px }"),
    ("covered", f"i {{ {OVER}; top: 40px; background: red; pointer-events: none }}"),
    ("covered", f"i {{ {OVER} }}"),
    ("covered", "#score { margin-top: -32px }"),
    ("small text", "#score { font-size: 11px }"),
    ("small text", "#score { scale: 0.7 }"),
    ("small target", "button { height: 43px }"),
    ("color-contrast", "#score { color: #ccc }"),
]


async def test_each_kind_of_planted_fault_is_found(browser):
    context = await browser.new_context(viewport={"width": 320, "height": 568})
    visitor = Visitor(await context.new_page())
    await visitor.page.set_content(SOUND_PAGE.format(""))
    assert (await visitor.layout_faults(), await visitor.serious_faults()) == ([], [])
    for kind, style in PLANTED:
        await visitor.page.set_content(SOUND_PAGE.format(style))
        found = await visitor.layout_faults() or await visitor.serious_faults()
        assert kind in [fault.partition(":")[0] for fault in found], style
