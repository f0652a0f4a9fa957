"""Real Chromium, and a person who uses the web app in it."""

import asyncio
import json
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
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False}
SLIP_MS = 300
"""A gesture that comes sooner than this after another is taken for a slip."""
SLOW_SLIP_MS = 700
"""The same, in one place, after a gesture that opened or dismissed something."""
_CLOCK = Path(__file__).with_name("page_clock.js").read_text()
_LAYOUT = Path(__file__).with_name("layout.js").read_text()
_IS_SETTLED = """() => document.querySelector("body:not(.sending) main[aria-busy=false]")
    !== null"""
_HAS_CHOICE = """() => document.querySelector(`main[aria-busy=false] #prompt.awaited,
    main[aria-busy=false][data-screen=result]`) !== null"""
_MOVES = """() => {
    const usable = (selector) => [...document.querySelectorAll(selector)].filter((control) =>
        control.getClientRects().length && !control.matches(":disabled, [aria-disabled=true]"));
    const buttons = usable("#choices [data-move]");
    return (buttons.length ? buttons : usable("#board [data-move]:not([data-confirm])"))
        .map((control) => control.dataset.move);
}"""
_MOST_TABS = 60


@asynccontextmanager
async def chromium(proxy_port=None, host="localhost"):
    """It reaches loopback alone. With a port, https://HOST leads there."""
    rules = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    if proxy_port:
        rules = f"MAP {host} 127.0.0.1:{proxy_port}, {rules}"
    flags = [*_ONLY_LOOPBACK, f"--host-resolver-rules={rules}", "--disable-gpu"]
    program = os.environ.get("TEST_CHROMIUM") or shutil.which("chromium")
    assert program, "Put chromium on PATH, or name it in TEST_CHROMIUM."
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=flags)
        yield browser
        await browser.close()


class Visitor:
    """Uses the app by touch, or by the keyboard alone."""

    def __init__(self, page, *, keyboard=False):
        self.keyboard = keyboard
        self.moves = 0
        self.errors = []
        self._random = Random(SEED)
        self._look_at(page)

    @classmethod
    async def opening(cls, browser, link, *, keyboard=False, **settings):
        context = await browser.new_context(**PHONE | {"reduced_motion": "reduce"} | settings)
        context.set_default_timeout(0)  # `patiently` gives up, however slow the machine.
        visitor = cls(await context.new_page(), keyboard=keyboard)
        await visitor.page.goto(link)
        await visitor.settle()
        return visitor

    async def reload(self):
        await self.page.reload()
        await self.settle()

    async def reopen(self, address):
        """Closes the tab, and types this into a new one."""
        closed = self.page
        self._look_at(await closed.context.new_page())
        await closed.close()
        await self.page.goto(address)
        await self.settle()

    async def settle(self):
        await self.until(_IS_SETTLED)

    async def until(self, script, argument=None):
        """Polled from outside, since the page's policy forbids Playwright's own way."""
        async with patiently(f"{script} {argument or ''}", lambda: self.errors):
            while not await self.page.evaluate(script, argument):  # noqa: ASYNC110 (no event)
                await asyncio.sleep(0.015)

    async def sees(self, text):
        await self.until("text => document.body.innerText.includes(text)", text)

    async def finds(self, selector):
        await self.until("selector => document.querySelector(selector) !== null", selector)

    async def has(self, selector):
        script = "s => [...document.querySelectorAll(s)].some((e) => e.getClientRects().length)"
        return await self.page.evaluate(script, selector)

    async def reaches(self, screen):
        await self.finds(f"main[data-screen={screen}][aria-busy=false]")

    async def text(self, selector="body"):
        return await self.page.evaluate("s => document.querySelector(s).innerText", selector)

    async def step(self):
        return await self.page.evaluate("() => document.querySelector('main').dataset.step")

    async def pause(self, ms=SLOW_SLIP_MS + 1):
        """Only the page's clock moves, so it takes no time."""
        await self.page.evaluate(_CLOCK, {"ms": ms})

    async def stop_clock(self):
        """From now on, only `pause` moves it."""
        await self.page.evaluate(_CLOCK, {"ms": 0, "stop": True})

    async def press(self, label):
        """A button by its words."""
        await self.use(self.page.get_by_role("button", name=label).locator("visible=true").first)

    async def use(self, control, after_ms=SLOW_SLIP_MS + 1):
        """`control` is a locator or a selector."""
        await self.pause(after_ms)
        async with patiently(f"the control {control}"):
            await self.activate(control)
        await self.settle()

    async def activate(self, control):
        if isinstance(control, str):
            control = self.page.locator(control).locator("visible=true").first
        if self.keyboard:
            await self.tab_to(control)
            await self.page.keyboard.press("Enter")
        else:
            await control.tap()

    def piece(self, name):
        return self.page.locator(f'[data-piece="{name}"]')

    async def seats_taken(self, count):
        script = "n => document.querySelectorAll('.chair:not(.empty)').length === n"
        await self.until(script, count)

    async def add_computer(self):
        """Of the lowest level, which thinks least."""
        await self.use('[data-move^="addbot"]')

    async def begin(self):
        await self.use('.lobby [data-move="begin"]')
        await self.has_a_move()

    async def play_out(self, after_each=None):
        while await self.has_a_move():
            await self.move()
            if after_each:
                await after_each()

    async def has_a_move(self):
        """Waits for this player's turn, or for the result."""
        await self.until(_HAS_CHOICE)
        return not await self.has("main[data-screen=result]")

    async def choices(self):
        return await self.page.evaluate(_MOVES)

    async def pick(self):
        """The selector of a move's control, mostly the first on offer."""
        moves = await self.choices()
        move = self._random.choice(moves) if self._random.random() < 0.3 else moves[0]
        return await self.control_of(move)

    async def control_of(self, move):
        attribute = f"[data-move={json.dumps(move, ensure_ascii=False)}]"
        holder = "#choices" if await self.has(f"#choices {attribute}") else "#board"
        return f"{holder} {attribute}"

    async def move(self, move=None, on_selecting=None):
        step = await self.step()
        await self.use(await (self.control_of(move) if move else self.pick()))
        if await self.step() == step and await self.has("[data-confirm]"):
            if on_selecting:
                await on_selecting()
            await self.use("[data-confirm]")
        if await self.has("dialog[open]"):  # Another seat got in first.
            await self.close_sheet()
        await self.until("step => document.querySelector('main').dataset.step !== step", step)
        self.moves += 1

    async def close_sheet(self):
        await self.use("dialog[open] .sheet-head button")

    async def go_home(self):
        """From a result."""
        await self.use(".result-small > :last-child")
        await self.reaches("home")

    async def layout_faults(self):
        return await self.page.evaluate(_LAYOUT)

    async def serious_faults(self):
        """What axe finds."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(_AXE.read_text())
        found = await self.page.evaluate("axe.run({resultTypes: ['violations']})")
        return [
            f"{fault['id']}: {node['html'][:200]}"
            for fault in found["violations"]
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]

    def _look_at(self, page):
        self.page = page
        page.on("pageerror", self.errors.append)
        page.on("console", self._note_error)

    async def tab_to(self, control):
        for _tab in range(_MOST_TABS):
            if await control.evaluate("control => control === document.activeElement"):
                return
            await self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}.")

    def _note_error(self, message):
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.errors.append(message.text)
