"""Takes the manual's pictures of the web table. `scripts/screenshots` runs it."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.web.browser import Visitor
from tests.web.deployment import link_for, open_table, web_settings

IMAGES = Path(__file__).parents[2] / "docs" / "images"


async def seated(telegram, browser, game, computers, scheme):
    ann = telegram.person("Ann")
    link = await link_for(ann, await open_table(telegram, ann, game))
    visitor = await Visitor.opening(browser, link, color_scheme=scheme, device_scale_factor=2)
    for seats in range(2, 2 + computers):
        await visitor.press("Add computer")
        await visitor.sees(f"Seats taken: {seats}")
    await visitor.press("Begin")
    return visitor


async def save(visitor, name):
    image = Image.open(BytesIO(await visitor.page.screenshot())).convert("RGB")
    image.quantize(255, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)


async def test_take_them(telegram, start_bot, browser):
    await start_bot(**web_settings(telegram)).ready()
    visitor = await seated(telegram, browser, "welcome", 2, "light")
    while await visitor.has_a_move() and not (
        visitor.moves > 2 and "You drew" in await visitor.text("#text")
    ):
        await visitor.move()
    await save(visitor, "web-welcome.png")

    visitor = await seated(telegram, browser, "super mission=birthday", 1, "dark")
    while await visitor.has_a_move() and "⚔️" not in await visitor.text("#choices"):
        await visitor.move()
    await save(visitor, "web-super-fantasy.png")
