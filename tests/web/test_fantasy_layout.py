"""Super Fantasy's screen is sound, shows each tip, and takes no second tap for a move.

One window plays a whole mission, in which the sizes and colour schemes take turns.
"""

from itertools import cycle, product

import pytest

from delvebot_super_fantasy._story.tips import TIPS
from tests.web.company import NAMES, SIZES
from tests.web.expedition import Expedition
from tests.web.inspection import Inspection
from tests.web.slips import slip, watch

pytestmark = pytest.mark.usefixtures("no_rate_limit")

LEAST_SHARE = 0.65
LEAST_SQUARE = 40
BASICS = ["tap", "odds", "dice", "clock"]
_MAP = """() => {
    const world = document.querySelector(".sf-world");
    return [
        document.querySelector(".sf-map").clientHeight / innerHeight,
        world.getBoundingClientRect().width / world.dataset.columns,
    ];
}"""
_KIND_OF_SCREEN = """() => [
    document.querySelector("main").dataset.screen,
    document.querySelector(".sf-chooser").hidden,
    document.querySelector(".sf-card:not([hidden])")?.dataset.subject.split(" ")[0],
    document.querySelector("dialog").open,
].join()"""


class Survey:
    def __init__(self, expedition, folder, *, axe=True):
        self.expedition = expedition
        self.visitor = expedition.visitor
        self.tips = []
        self._inspection = Inspection(folder)
        self._looks = cycle(product(["light", "dark"], SIZES))
        self._has_axe = axe
        self._kinds = set()

    async def play(self, most_moves=None, stride=1):
        """Every tip is checked, but of the window's moves only one in `stride`."""
        expedition = self.expedition
        await watch(self.visitor)
        while (due := expedition.next_move()) and self.visitor.moves != most_moves:
            seat, move = due
            if seat:
                await expedition.type(seat, move)
                continue
            await expedition.catch_up()
            await self._read_tips()
            if self.visitor.moves % stride:
                await expedition.type(seat, move)
            else:
                await self._inspect_position()
                await self._move_with_slips(move)
            self.visitor.moves += 1

    async def inspect_the_end(self):
        await self.expedition.catch_up()
        for size, scheme in zip(SIZES, cycle(["light", "dark"])):
            await self.expedition.resize(size, scheme)
            await self.look("result")
        await self.expedition.resize("320x568", "dark")
        await self.visitor.use(".result-small > :first-child")
        await self.look("last-board")
        await self.visitor.use(".tool-replay")
        await self.visitor.finds(".table.reviewing")
        await self.look("replay")

    async def look(self, place):
        kind = await self.visitor.page.evaluate(_KIND_OF_SCREEN)
        is_new = self._has_axe and kind not in self._kinds
        self._kinds.add(kind)
        await self._inspection.look(f"{self.visitor.moves}-{place}", self.visitor, axe=is_new)

    def finish(self):
        self._inspection.finish(self.visitor)

    async def _inspect_position(self):
        scheme, size = next(self._looks)
        await self.expedition.resize(size, scheme)
        await self.look("position")
        if self.expedition.state.round and size == "390x720":
            share, square = await self.visitor.page.evaluate(_MAP)
            assert share >= LEAST_SHARE
            assert square >= LEAST_SQUARE

    async def _read_tips(self):
        """Those that came together are read in turn. The last stays for the card to meet."""
        state = self.expedition.state
        unread = {topic for topic in state.taught if topic in TIPS} - set(self.tips)
        if not state.turn:
            unread -= set(BASICS)
        while unread:
            topic = await shown_tip(self.visitor)
            # The basics wait behind any tip that is still open.
            assert topic in unread | {"tap"} or (topic and unread <= set(BASICS))
            self.tips.append(topic)
            unread.discard(topic)
            if unread:
                await self.visitor.use(".sf-tip button")
                await self.look(f"tip-after-{topic}")

    async def _move_with_slips(self, move):
        visitor = self.visitor
        taps = visitor.taps
        await visitor.reach(move)
        await self.look("card")
        if visitor.taps > taps:
            assert await slip(visitor, f"choosing {move}") == []
        control = await visitor.reach(move)
        await visitor.use(control)
        await self.expedition.catch_up()
        screen = await visitor.page.evaluate(_KIND_OF_SCREEN)
        assert await slip(visitor, control) == [move]
        if await visitor.page.evaluate(_KIND_OF_SCREEN) != screen:
            await visitor.open(None)  # A tip gives way to the card that the slip has opened.


async def shown_tip(visitor):
    if await visitor.has(".sf-tip"):
        return await visitor.page.get_attribute(".sf-tip", "data-topic")
    return None


async def test_a_first_missions_first_moves(fantasy_web, browser, tmp_path):
    expedition = await Expedition.begun(fantasy_web, browser, "pantry")
    survey = Survey(expedition, tmp_path, axe=False)
    await survey.play(most_moves=2)
    assert survey.tips == BASICS
    survey.finish()


@pytest.mark.slow
async def test_every_position_of_a_lone_heros_mission(fantasy_web, browser, tmp_path):
    survey = Survey(await Expedition.begun(fantasy_web, browser, "pantry"), tmp_path)
    await survey.play()
    await survey.inspect_the_end()
    assert len(survey.tips) > 2 * len(BASICS)
    survey.finish()


@pytest.mark.slow
async def test_six_heroes_on_the_largest_map(fantasy_web, browser, tmp_path):
    expedition = await Expedition.begun(fantasy_web, browser, "leftovers", NAMES[:2], computers=4)
    survey = Survey(expedition, tmp_path, axe=False)
    await survey.play(stride=4)
    await survey.inspect_the_end()
    assert len(survey.tips) > 2 * len(BASICS)
    survey.finish()


@pytest.mark.slow
async def test_the_mission_and_the_bag_and_a_tip_that_outlasts_a_reload(
    fantasy_web, browser, tmp_path
):
    expedition = await Expedition.begun(fantasy_web, browser, "leftovers", computers=5)
    visitor = expedition.visitor
    survey = Survey(expedition, tmp_path)
    await expedition.resize("320x568", "light")
    await expedition.type(0, "hero wizard")
    if not expedition.state.turn:
        await expedition.type(0, "turn wizard")
    await expedition.catch_up()
    read = []
    while topic := await shown_tip(visitor):
        read.append(topic)
        await visitor.use(".sf-tip button")
    assert [topic for topic in read if topic != "order"] == BASICS
    while expedition.state.taught[-1] in read:
        await expedition.type(*expedition.next_move())
    await visitor.reload()
    assert await shown_tip(visitor) == expedition.state.taught[-1]

    await visitor.use(".sf-bag")
    await visitor.use('[data-subject="item gown"]')
    assert await visitor.has('.sf-card[data-subject="item gown"]')
    await visitor.use(".sf-goals")
    await survey.look("mission")
    await visitor.use("dialog .sf-aim")
    [prize] = visitor.view["goals"]["fetch"]["targets"]
    assert await visitor.has(f'.sf-card[data-subject="{prize}"]')
    survey.finish()
