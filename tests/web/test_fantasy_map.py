"""Super Fantasy's map in Chromium, on its largest dungeon."""

import pytest

from delvebot_super_fantasy._grid import ROW, square
from tests.core.club import begin_game
from tests.web.browser import Visitor
from tests.web.pages import key_of

ENTRANCE, TRAP, SPOON = square(9, 17), square(1, 11), square(11, 10)
_MARK_A_TRAP = """async ([setting, view, marks]) => {
    const { MapView } = await import(new URL("games/super-fantasy/map/map.js", location.href));
    const art = (name) => Object.assign(document.createElement("i"), { title: name });
    const map = new MapView({ art, word: (name) => name }, {});
    map.show({ setting, view, options: {}, mine: [0] });
    map.mark("card", marks);
    const all = (selector) => [...map.root.querySelectorAll(selector)];
    return {
        lit: Object.fromEntries(all("[data-lit]").map(({ dataset }) => [dataset.on, dataset.lit])),
        warnings: all("[title=warning]").length,
        stops: all("[title=pin]").length,
        steps: all(".sf-way-end").map((end) => end.textContent),
        isRed: all(".sf-way-trapped").length > 0,
    };
}"""
_NOTE_SIGNALS = """() => {
    const { send } = WebSocket.prototype;
    window.signals = [];
    WebSocket.prototype.send = function (message) {
        const { type, value } = JSON.parse(message);
        if (type === "signal") signals.push(Number(value));
        send.call(this, message);
    };
}"""
_COVERING = """(selector) => {
    const a = document.querySelector(selector).getBoundingClientRect();
    return [...document.querySelectorAll(".sf-map button")].filter((button) => {
        const b = button.getBoundingClientRect();
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }).map((button) => button.className);
}"""
_CLEAR_ROWS = """() => {
    const [map, tip, card] = [".sf-map", ".sf-tip", ".sf-cards"].map(
        (selector) => document.querySelector(selector).offsetHeight);
    return (map - tip - card) / 40;
}"""
_FRAMES = """async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
}"""
_NO_LONG_TIMERS = """() => {
    const later = setTimeout;
    window.setTimeout = (action, ms) => (ms > 1000 ? 0 : later(action, ms));
}"""

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_rate_limit")]


class Explorer:
    """Ann is in the browser, and Bob in the chat."""

    @classmethod
    async def begun(cls, web, browser, **how):
        self = cls()
        self.web = web
        game = "super mission=leftovers"
        self.ann, self.bob = await begin_game(web.club.rich, "Ann", "Bob", game=game)
        await self.ann.type("hero wizard")
        await self.bob.type("hero knight")
        link = f"{web.address}/#{await key_of(self.ann)}"
        self.visitor = await Visitor.opening(browser, link, **how)
        self.page = self.visitor.page
        await self.visitor.finds("[data-leads-to]:not([hidden])")
        self.touches = await self.page.context.new_cdp_session(self.page)
        return self

    async def bob_plays(self, *moves):
        await self.bob.type(*moves)
        table = await self.web.club.table(self.ann)
        await self.visitor.finds(f'main[data-step="{table.step}"][aria-busy=false]')

    async def box(self, selector="[data-squares]"):
        return await self.page.locator(selector).bounding_box()

    async def side(self):
        return (await self.box())["width"] / 20

    async def middle(self, selector="[data-pans]"):
        box = await self.box(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def sees(self, target):
        selector = f'[data-target="{target}"] > *'
        script = "([x, y]) => document.elementFromPoint(x, y)?.matches('[data-pans]')"
        return await self.page.evaluate(script, list(await self.middle(selector)))

    async def touch(self, *moments):
        """Each moment has a point for each finger."""
        for number, fingers in enumerate(moments):
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            event = {"type": "touchMove" if number else "touchStart", "touchPoints": points}
            await self.touches.send("Input.dispatchTouchEvent", event)
        await self.touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    async def drag(self, across, down):
        x, y = await self.middle()
        await self.touch([(x, y)], [(x + across / 2, y + down / 2)], [(x + across, y + down)])

    async def cursor(self):
        return int(await self.page.get_attribute("[data-pans]", "data-cursor"))


async def test_the_camera_stays_where_it_is_sent(fantasy_web, browser):
    ann = await Explorer.begun(fantasy_web, browser)
    assert await ann.side() >= 40
    assert await ann.sees("hero 0")
    assert await ann.page.locator('[data-target="hero 0"] .sf-own-tag').count() == 1
    assert await ann.page.locator(".sf-own-tag").count() == 1

    start = await ann.box()
    await ann.drag(40, 150)
    sent = await ann.box()
    assert (sent["x"] - start["x"], sent["y"] - start["y"]) == (40, 150)
    assert not await ann.visitor.has("[data-lit=selected]")

    await ann.visitor.pause()
    await ann.page.touchscreen.tap(*await ann.middle(f'[data-target="thing {SPOON}"]'))
    await ann.visitor.finds(f'[data-lit=selected][data-on="thing {SPOON}"]')
    assert await ann.box() == sent

    await ann.page.keyboard.press("Escape")
    stood = await ann.box('[data-target="hero 1"]')
    await ann.bob_plays("turn", "move 6", "go l17", "end")
    assert await ann.box('[data-target="hero 1"]') != stood
    assert await ann.box() == sent
    assert ann.visitor.errors == []


async def test_pointers_lead_to_the_boss_the_goal_and_the_hero(fantasy_web, browser):
    ann = await Explorer.begun(fantasy_web, browser)
    boss = await ann.page.get_attribute(".sf-pointer-monster", "data-leads-to")
    for target in boss, "hero 0", boss, f"thing {SPOON}":
        pointer = f'[data-leads-to="{target}"]'
        if not await ann.visitor.has(pointer):
            await ann.drag(0, 150)
        assert not await ann.sees(target)
        await ann.visitor.use(pointer)
        assert await ann.sees(target)
        assert not await ann.visitor.has(pointer)
    assert ann.visitor.errors == []


async def test_fingers_and_keys_move_and_zoom(fantasy_web, browser):
    ann = await Explorer.begun(fantasy_web, browser)
    usual = await ann.side()
    x, y = await ann.middle()
    await ann.touch(*([(x - apart, y), (x + apart, y)] for apart in (40, 60, 80)))
    assert await ann.side() == pytest.approx(2 * usual, abs=1)

    await ann.visitor.use(".sf-zoom-whole")
    whole, window = await ann.box(), await ann.box("[data-pans]")
    assert whole["width"] <= window["width"]
    await ann.visitor.use(".sf-zoom-whole")
    assert await ann.side() == usual

    keys = ann.page.keyboard
    await ann.page.focus("[data-pans]")
    await keys.press("+")
    assert await ann.side() > usual
    await keys.press("-")
    assert await ann.side() == pytest.approx(usual, abs=0.1)

    start = await ann.cursor()
    await keys.press("ArrowUp")
    await keys.press("ArrowLeft")
    assert await ann.cursor() == start - ROW - 1
    while await ann.cursor() != TRAP:
        await keys.press("Shift+N")
    assert "trap" in await ann.page.text_content(".sf-map [aria-live]")
    assert await ann.sees(f"thing {TRAP}")
    await keys.press("Enter")
    await ann.visitor.finds(f'[data-lit=selected][data-on="thing {TRAP}"]')
    assert ann.visitor.errors == []


async def test_a_hold_a_right_click_and_a_key_point_at_a_square(fantasy_web, browser):
    ann = await Explorer.begun(fantasy_web, browser)
    await ann.page.evaluate(_NOTE_SIGNALS)
    x, y = await ann.middle('[data-target="hero 0"]')
    side = await ann.side()

    await ann.visitor.pause()
    press = {"type": "touchStart", "touchPoints": [{"x": x + side, "y": y}]}
    await ann.touches.send("Input.dispatchTouchEvent", press)
    await ann.visitor.until("() => signals.length > 0")
    await ann.touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await ann.visitor.settle()
    await ann.visitor.pause()
    await ann.page.mouse.click(x - side, y, button="right")
    await ann.visitor.settle()
    await ann.visitor.pause()
    await ann.page.press("[data-pans]", "p")

    assert await ann.page.evaluate("signals") == [ENTRANCE + 1, ENTRANCE - 1, ENTRANCE]
    assert not await ann.visitor.has("[data-lit=selected]")


async def test_a_trap_never_looks_safe(fantasy_web, browser):
    ann = await Explorer.begun(fantasy_web, browser)
    frame = (await fantasy_web.page_of(ann.bob)).frame

    async def drawn(**marks):
        data = [frame["setting"]["data"], frame["view"], marks]
        return await ann.page.evaluate(_MARK_A_TRAP, data)

    trap, floor = f"square {TRAP}", f"square {ENTRANCE + 1}"
    choices = await drawn(lit={trap: "choice", floor: "choice"})
    assert choices["lit"] == {trap: "trap", floor: "choice"}
    assert choices["warnings"] == 1

    safe = await drawn(path=[ENTRANCE + 1, ENTRANCE + 2])
    assert safe == {"lit": {}, "warnings": 0, "stops": 0, "steps": ["2"], "isRed": False}
    over = await drawn(path=[TRAP + ROW, TRAP, TRAP - ROW])
    assert over == {"lit": {}, "warnings": 1, "stops": 1, "steps": ["3"], "isRed": True}


async def test_nothing_floats_over_what_matters_at_any_size(fantasy_web, browser, tmp_path):
    ann = await Explorer.begun(fantasy_web, browser, viewport={"width": 320, "height": 568})
    visitor, page = ann.visitor, ann.page
    hero = '[data-target="hero 0"]'

    async def bring(selector, x, y):
        now = await ann.middle(selector)
        await ann.drag(60, 60)  # Too short a drag would be a tap.
        await ann.drag(x - now[0] - 60, y - now[1] - 60)

    await ann.bob_plays("turn", "end")
    await visitor.pause()
    await page.touchscreen.tap(*await ann.middle('[data-target="hero 1"]'))
    await visitor.finds(".sf-card:not([hidden])")
    await page.screenshot(path=tmp_path / "card.png")
    assert await page.evaluate(_CLEAR_ROWS) >= 3
    corner = await ann.middle(".sf-zoom-whole")
    await bring('[data-target="hero 1"]', *corner)
    assert await page.evaluate(_COVERING, '[data-target="hero 1"]') == []

    await page.set_viewport_size({"width": 1280, "height": 800})
    await page.evaluate(_FRAMES)
    await page.screenshot(path=tmp_path / "desk.png")
    window = await ann.box("[data-pans]")
    assert (await ann.box(hero))["y"] > window["y"] + 2 * await ann.side()
    assert await ann.sees("hero 0")

    await page.set_viewport_size({"width": 390, "height": 720})
    await page.keyboard.press("Escape")
    await page.evaluate(_FRAMES)
    while await page.get_attribute(".sf-tip", "data-topic") != "pointing":
        await visitor.use(".sf-tip button")
    await page.screenshot(path=tmp_path / "tip.png")
    # The mark must outlast a slow machine.
    await page.evaluate(_NO_LONG_TIMERS)
    await page.press("[data-pans]", "p")
    await visitor.finds(".sf-ping")
    assert not await visitor.has(".sf-tip")
    await visitor.use(".sf-zoom-whole")
    await page.screenshot(path=tmp_path / "whole.png")
    letters = page.locator(".sf-pip-letter")
    assert await letters.locator("visible=true").count() == await letters.count() > 0
    await visitor.use(".sf-zoom-whole")

    x, y = await ann.middle(".sf-pointer-monster")
    await bring(".sf-ping", x, y + 40)
    assert await page.evaluate(_COVERING, ".sf-ping-name") == []
    await page.screenshot(path=tmp_path / "ping.png")
    await visitor.reload()
    assert not await visitor.has(".sf-tip")
    assert visitor.errors == []
