"""A person who plays Super Fantasy on its own board, by touch or by the keyboard alone."""

import asyncio
import json
import re

from tests.waiting import patiently
from tests.web.browser import Visitor

ROW = 32
CARD = ".sf-card"
_MORE = f"{CARD} .sf-card-more[aria-expanded=false]"
_GOOD_ODDS = 60
_MOST_PANS = 8
_MOST_TABS = 60
_KEY_TOWARD = """(control) => {
    const place = document.activeElement.compareDocumentPosition(control);
    return place && (place & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab");
}"""
_FIND = """(squares) => {
    const world = document.querySelector(".sf-world");
    const {left, top, width} = world.getBoundingClientRect();
    const side = width / world.dataset.columns;
    const map = world.parentElement;
    const isClear = ([x, y]) => [[0, 0], [-12, -12], [12, -12], [-12, 12], [12, 12]]
        .every(([across, down]) => document.elementFromPoint(x + across, y + down) === map);
    const middles = squares.map((at) =>
        [left + (at % 32 + 0.5) * side, top + (Math.floor(at / 32) + 0.5) * side]);
    const seen = middles.find(isClear);
    if (seen) return {seen};
    const frame = map.getBoundingClientRect();
    const clear = Array.from({length: 39}, (_, n) =>
        [frame.left + frame.width / 2, frame.top + frame.height * (n + 1) / 40]).filter(isClear);
    return {hidden: middles[0], clear: clear[clear.length >> 1]};
}"""


class Adventurer(Visitor):
    """It knows the game only from the frames that its page gets.

    `taps` counts every tap or Enter that a move has taken, and `pans` every drag of the map.
    """

    def __init__(self, page, *, keyboard=False):
        self.setting = self.view = None
        self.options = {}
        self.taps = self.pans = 0
        self._frame = {}
        self._odds = None
        super().__init__(page, keyboard=keyboard)

    async def choices(self):
        """The legal moves."""
        await self.catch_up()
        counts = range(1, self.options.get("dice", 0) + 1)
        return [
            pattern.replace("#", str(dice))
            for pattern in self.options.get("offers", ())
            for dice in (counts if "#" in pattern else [0])
        ]

    async def catch_up(self, step=None):
        """Until the page shows the newest frame, or that of this step."""
        script = """step => document.querySelector(
            `body:not(.sending) main[aria-busy=false][data-step="${step}"]`) !== null"""
        async with patiently(f"the frame of step {step}", lambda: self.errors):
            while not (  # noqa: ASYNC110 (no event)
                step in (None, newest := self._frame.get("step"))
                and await self.page.evaluate(script, newest)
                and newest == self._frame.get("step")
            ):
                await asyncio.sleep(0.015)

    def suggestion(self):
        """The board's first, with enough dice for fair odds."""
        offers = self.options["offers"]
        fallback = "end" if "end" in offers else next(iter(offers))
        pattern = next(iter(self.options.get("suggested", ())), fallback)
        if "#" not in pattern:
            return pattern
        offer = offers[pattern]
        pace = self.options["pace"]
        odds = offer.get("odds") or pace[min(offer["need"], len(pace)) - 1]
        most = self.options["dice"]
        dice = next((n for n in range(1, most) if odds[n - 1] >= _GOOD_ODDS), most)
        return pattern.replace("#", str(dice))

    async def move(self, move=None, on_selecting=None):
        """Makes a legal move, or else the suggested one. `on_selecting` sees its open card."""
        await self.catch_up()
        step = await self.step()
        control = await self.reach(move or self.suggestion())
        if on_selecting:
            await on_selecting()
        await self.tap(control)
        if await self.has("dialog[open]"):  # Another seat got in first.
            await self.close_sheet()
        await self.until("step => document.querySelector('main').dataset.step !== step", step)
        await self.settle()
        self.moves += 1

    async def reach(self, move):
        """Does all but the last tap, and gives the selector of the control that commits."""
        control = f'[data-move="{move}"]:not([data-next])'
        if move.startswith("hero "):
            await self.tap(f".sf-portrait{control}")
            return f"[data-confirm]{control}"
        if await self.has(control):
            return control
        asking = f'[data-asks="{move}"]'
        if await self.has("[data-key=keep]"):
            await self.tap("[data-key=keep]")
        if not await self.has(asking):
            await self.open(self.subject_of(move))
        if not await self.has(f"{control}, {asking}") and await self.has(_MORE):
            await self.tap(_MORE)
        if await self.has(asking):
            await self.tap(asking)
        assert await self.has(control), (f"No button makes {move}", self.errors)
        return control

    def subject_of(self, move):
        """What to tap for it. None for the answer to a question, whose card opens by itself."""
        verb = move.split()[0]
        turn = self.view["turn"]
        if verb in ("stay", "improve") or turn.get("found"):
            return None
        if verb in ("move", "end"):
            return "end" if verb == "end" else f"hero {turn['seat']}"
        offer = self.options["offers"][re.sub(r" \d+\b", " #", move)]
        return offer["source"] if verb == "give" else offer.get("on") or offer["source"]

    async def open(self, subject):
        """Its card: "monster b", "thing 71", "square 72", "hero 0", "item axe" or "end"."""
        if subject is None:
            if await self.has(f"{CARD} .sf-card-close"):
                await self.tap(f"{CARD} .sf-card-close")
        elif await self.has(f'{CARD}[data-subject="{subject}"]'):
            return
        elif squares := self._squares_of(subject):
            await (self._key_to(squares[0]) if self.keyboard else self._touch(squares))
        else:
            slot = f'button[data-subject="{subject}"]'
            if not await self.has(slot):
                await self.tap(".sf-bag")
            await self.tap(slot)

    async def tap(self, control):
        self.taps += 1
        await self.use(control)

    async def tab_to(self, control):
        """Backwards, if it comes before the focus."""
        target = await control.element_handle()
        for _tab in range(_MOST_TABS):
            if not (key := await target.evaluate(_KEY_TOWARD)):
                return
            await self.page.keyboard.press(key)
        raise AssertionError(f"Tab never reaches {control}.")

    def _squares_of(self, subject):
        sort, _, name = subject.partition(" ")
        heroes, monsters = self.view["heroes"], self.view["monsters"]
        if sort == "square":
            return [int(name)]
        if sort == "hero":
            return [heroes[name]["at"]]
        if sort == "monster":
            is_big = self.setting["monsters"][monsters[name]["kind"]]["big"]
            return [monsters[name]["at"] + by for by in ([0, 1, ROW, ROW + 1] if is_big else [0])]
        if sort != "thing":
            return []
        figures = [f"hero {seat}" for seat, hero in heroes.items() if hero["where"] == "on_map"]
        figures += (f"monster {letter}" for letter in monsters)
        taken = {at for figure in figures for at in self._squares_of(figure)}
        squares = self.setting["things"][name]["squares"]
        return [at for at in squares if at not in taken] or squares

    async def _touch(self, squares):
        for pans in range(_MOST_PANS):
            found = await self.page.evaluate(_FIND, squares)
            if "seen" in found:
                await self.pause()
                await self.page.touchscreen.tap(*found["seen"])
                self.taps += 1
                return
            is_cramped = pans > 1 or not found.get("clear")
            if is_cramped and await self.has(f"{CARD} .sf-card-close"):
                await self.open(None)
            else:
                await self._drag(found["clear"], found["hidden"])
        raise AssertionError(f"No drag brings {squares} into view.")

    async def _drag(self, to, point):
        """Brings a point of the map toward `to`, as far as a finger gets on the screen."""
        size = self.page.viewport_size
        x = min(max(2 * to[0] - point[0], 1), size["width"] - 1)
        y = min(max(2 * to[1] - point[1], 1), size["height"] - 1)
        touches = await self.page.context.new_cdp_session(self.page)
        for kind, place in [("touchStart", to), ("touchMove", (x, y))]:
            points = [{"x": place[0], "y": place[1]}]
            await touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        await self.pause()  # A finger that has come to rest does not fling the map.
        await touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        await touches.detach()
        self.pans += 1

    async def _key_to(self, at):
        keys = self.page.keyboard
        window = self.page.locator(".sf-window")
        if await self.has(".sf-cards :focus"):
            await keys.press("Escape")
        await self.tab_to(window)
        cursor = int(await window.get_attribute("data-cursor"))
        across, down = at % ROW - cursor % ROW, at // ROW - cursor // ROW
        arrows = {"Right": across, "Left": -across, "Down": down, "Up": -down}
        for way, count in arrows.items():
            for _press in range(count):
                await keys.press(f"Arrow{way}")
        await self.pause()
        await keys.press("Enter")
        self.taps += 1

    def _look_at(self, page):
        super()._look_at(page)
        page.on("websocket", lambda socket: socket.on("framereceived", self._note_frame))

    def _note_frame(self, message):
        frame = json.loads(message)
        if frame["type"] != "frame":
            return
        self._frame = frame
        self.setting = frame.get("setting", {}).get("data", self.setting)
        if not frame.get("has_changes"):
            self.view = self._odds = None
        for holder in (*frame.get("steps", ()), frame):
            self.view = _patched(self.view, holder.get("view", {}))
        self._odds = _patched(self._odds, frame.get("odds", {}))
        self.options = self._odds if "odds" in frame else {}


def _patched(old, patch):
    if not isinstance(patch, dict):
        return patch
    old = old if isinstance(old, dict) else {}
    new = old | {key: _patched(old.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in new.items() if value is not None}
