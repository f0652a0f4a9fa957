"""Takes the manual's pictures of the web app. `scripts/screenshots` runs it."""

from pathlib import Path

from tests.web.browser import DESKTOP, Visitor
from tests.web.deployment import link_for, open_table, web_settings
from tests.web.expedition import Expedition

IMAGES = Path(__file__).parents[2] / "docs" / "images"


async def seated(telegram, browser, ann, game, computers, scheme):
    link = await link_for(ann, await open_table(telegram, ann, game))
    visitor = await Visitor.opening(browser, link, color_scheme=scheme, device_scale_factor=2)
    for _computer in range(computers):
        await visitor.use('[data-move="addbot normal"]')
    await visitor.begin()
    return visitor


async def save(visitor, name):
    """In full colour, since a palette makes bands of the gradients."""
    await visitor.page.screenshot(path=IMAGES / name)


async def test_take_super_fantasys(fantasy_web, browser, no_rate_limit):
    how = {"language": "en", "names": ["Ann"], "device_scale_factor": 2}
    expedition = await Expedition.begun(fantasy_web, browser, "birthday", computers=2, **how)
    visitor = expedition.visitor
    await expedition.resize("390x720", "dark")
    await expedition.type(0, "hero wizard")
    while not is_a_good_fight(expedition.state, move := expedition.next_move()[1]):
        await expedition.type(0, move)
    await expedition.catch_up()
    while await visitor.has(".sf-tip"):
        await visitor.use(".sf-tip button")
    await visitor.reach(move)
    await save(visitor, "web-super-fantasy.png")
    await expedition.resize("1280x800", "dark")
    await visitor.reload()
    while await visitor.has(".sf-tip"):
        await visitor.use(".sf-tip button")
    await visitor.reach(move)
    await visitor.page.screenshot(path=IMAGES / "web-super-fantasy-desktop.png", scale="css")


def is_a_good_fight(state, move):
    return move.startswith("attack") and state.round > 2 and state.turn.dice > 3


async def test_take_the_others(telegram, start_bot, browser):
    await start_bot(**web_settings(telegram)).ready()
    ann = telegram.person("Ann")

    visitor = await seated(telegram, browser, ann, "welcome", 2, "light")
    while await visitor.has_a_move():
        choices = await visitor.choices()
        if visitor.moves > 3 and "add" in choices:
            break
        await visitor.move(next((move for move in ("draw", "add") if move in choices), None))
    await save(visitor, "web-welcome.png")

    phone = visitor.page.viewport_size
    await visitor.page.set_viewport_size(DESKTOP["viewport"])
    await visitor.page.emulate_media(color_scheme="dark")
    await save(visitor, "web-desktop.png")
    await visitor.page.set_viewport_size(phone)

    while await visitor.has_a_move():
        await visitor.move("pass" if "pass" in await visitor.choices() else None)
    await save(visitor, "web-result.png")
    await visitor.go_home()
    await save(visitor, "web-home.png")
