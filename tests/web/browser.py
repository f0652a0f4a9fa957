"""Real Chromium, and a person who uses the web table in it."""

import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from playwright.async_api import async_playwright

from tests.seed import SEED
from tests.waiting import patiently

PHONE = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}
_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_ONLY_LOOPBACK = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
]
_IS_SETTLED = """() => !document.body.classList.contains("sending")
    && document.querySelector("main").ariaBusy === "false" """
_HAS_CHOICE = """() => document.querySelector("main").ariaBusy === "false"
    && (document.querySelector("#status.awaited") || /🏆|☠/.test(document.body.innerText))"""
_MOST_TABS = 60


@asynccontextmanager
async def chromium(proxy_port=None):
    """It reaches loopback alone. With a port, https://localhost leads there."""
    rules = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    if proxy_port:
        rules = f"MAP localhost 127.0.0.1:{proxy_port}, {rules}"
    flags = [*_ONLY_LOOPBACK, f"--host-resolver-rules={rules}"]
    program = os.environ.get("TEST_CHROMIUM") or shutil.which("chromium")
    assert program, "Put chromium on PATH, or name it in TEST_CHROMIUM."
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=flags)
        yield browser
        await browser.close()


class Visitor:
    """Uses the page by touch, or by the keyboard alone."""

    def __init__(self, page, *, keyboard):
        self.page = page
        self.keyboard = keyboard
        self.moves = 0
        self.errors = []
        self._random = Random(SEED)
        page.on("pageerror", self.errors.append)
        page.on("console", self._note_error)

    @classmethod
    async def opening(cls, browser, link, *, keyboard=False, **settings):
        context = await browser.new_context(**PHONE | {"reduced_motion": "reduce"} | settings)
        context.set_default_timeout(0)  # `patiently` gives up, however slow the machine.
        visitor = cls(await context.new_page(), keyboard=keyboard)
        await visitor.page.goto(link)
        await visitor.until(_IS_SETTLED)
        return visitor

    async def until(self, script, argument=None):
        """Polled from outside, since the page's policy forbids Playwright's own way."""
        async with patiently(script, lambda: self.errors):
            while not await self.page.evaluate(script, argument):
                await self.page.wait_for_timeout(15)

    async def sees(self, text):
        await self.until("text => document.body.innerText.includes(text)", text)

    async def text(self, selector="body"):
        return await self.page.locator(selector).inner_text()

    async def press(self, label):
        """A button by its words."""
        await self.use(self.page.get_by_role("button", name=label).locator("visible=true").first)

    async def use(self, control):
        async with patiently(f"the control {control}"):
            if self.keyboard:
                await self._tab_to(control)
                await self.page.keyboard.press("Enter")
            else:
                await control.tap()
        await self.until(_IS_SETTLED)

    def piece(self, name):
        return self.page.locator(f'[data-piece="{name}"]')

    async def play_out(self, after_each=None):
        while await self.has_a_move():
            await self.move()
            if after_each:
                await after_each()

    async def has_a_move(self):
        await self.until(_HAS_CHOICE)
        return await self.page.locator("#status.awaited").count() > 0

    async def move(self):
        """Mostly the first move on offer."""
        step = await self.page.locator("main").get_attribute("data-step")
        buttons = self.page.locator("#choices .move")
        count = await buttons.count()
        place = self._random.randrange(count) if self._random.random() < 0.3 else 0
        await self.use(buttons.nth(place))
        if await self.page.locator("dialog[open]").count():  # Another seat got in first.
            await self.press("Close")
        await self.until("step => document.querySelector('main').dataset.step !== step", step)
        self.moves += 1

    async def serious_faults(self):
        """What axe finds."""
        await self.page.evaluate(_AXE.read_text())
        found = await self.page.evaluate("axe.run()")
        return [
            (fault["id"], [node["html"][:200] for node in fault["nodes"]])
            for fault in found["violations"]
            if fault["impact"] in ("serious", "critical")
        ]

    async def _tab_to(self, control):
        for _tab in range(_MOST_TABS):
            if await control.evaluate("control => control === document.activeElement"):
                return
            await self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}.")

    def _note_error(self, message):
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.errors.append(message.text)
