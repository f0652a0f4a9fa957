"""Whole games in real browsers, each through a reload, a closed tab and a `kill -9`."""

import re

import pytest

from tests.kit import examples
from tests.web.adventurer import Adventurer
from tests.web.browser import DESKTOP, Visitor
from tests.web.deployment import link_for, open_table, web_settings
from tests.web.other_browsers import firefox, webkit

pytestmark = pytest.mark.slow

COMPUTERS = {"welcome": 1, "super": 0, "pig": 1, "lanterns": 1}
VILLAGE = """
from types import SimpleNamespace
from delvebot_werewolf import rules, screens

deal = rules.deal
wolf_first = SimpleNamespace(shuffle=lambda roles: sorted(roles, reverse=True))
rules.deal = lambda seats, _chance: deal(seats, wolf_first)
screens.NIGHT_SECONDS = 0
"""
"""Ann is the wolf, so she is not eaten, and no dawn takes a button from under her finger."""


class Evening:
    """Ann's game against computers, on a bot that can be killed."""

    def __init__(self, telegram, start_bot):
        self._telegram, self._start_bot = telegram, start_bot
        self._settings = web_settings(telegram)

    async def link_to(self, game):
        self._bot = await self._start_bot(**self._settings).ready()
        ann = self._telegram.person("Ann")
        self._group = await open_table(self._telegram, ann, game)
        return await link_for(ann, self._group)

    async def play(self, visitor, computers):
        for _computer in range(computers):
            await visitor.add_computer()
        await visitor.begin()
        for mishap in (self._reload, self._close_the_tab, self._kill):
            assert await visitor.has_a_move()
            await mishap(visitor)
        await visitor.play_out()
        await self._group.until(lambda: self._group.newest(self._is_the_end))
        assert "Traceback" not in self._bot.log

    async def _reload(self, visitor):
        before = await visitor.choices()
        await visitor.reload()
        await self._play_on(visitor, before)

    async def _close_the_tab(self, visitor):
        """The bare address is enough, since the browser is signed in."""
        before = await visitor.choices()
        await visitor.reopen(self._settings["web_url"])
        await visitor.use(".home-row.waits")
        await self._play_on(visitor, before)

    async def _kill(self, visitor):
        self._bot.kill()
        await visitor.finds("#offline:not(:empty)")
        self._bot = self._start_bot(**self._settings)
        await self._move(visitor)  # It waits for the new process.
        await visitor.finds("#offline:empty")

    async def _play_on(self, visitor, choices):
        assert await visitor.has_a_move()
        assert await visitor.choices() == choices
        await self._move(visitor)

    async def _move(self, visitor):
        await visitor.move()

    @staticmethod
    def _is_the_end(post):
        return re.search("🏆|☠", post.text)


class WolfsEvening(Evening):
    """Each mishap comes in the first night, in which Ann keeps changing her mind."""

    def __init__(self, telegram, start_bot):
        super().__init__(telegram, start_bot)
        self._victims = iter(["#2", "#3", "#4"])

    async def _move(self, visitor):
        await visitor.move(f"eat {next(self._victims)}")


@pytest.fixture
def evening(telegram, start_bot):
    return Evening(telegram, start_bot)


@pytest.mark.parametrize("keyboard", [False, True], ids=["touch", "keyboard"])
@pytest.mark.parametrize("game", COMPUTERS)
async def test_in_chromium(evening, browser, game, keyboard, tmp_path, monkeypatch):
    if examples.folder_of(game).exists():
        examples.link(game, tmp_path / "site", monkeypatch)
    how = DESKTOP | {"keyboard": True, "color_scheme": "dark"} if keyboard else {}
    person = Adventurer if game == "super" else Visitor
    visitor = await person.opening(browser, await evening.link_to(game), **how)
    await evening.play(visitor, COMPUTERS[game])
    has_own_board = game in ("welcome", "super")
    assert bool(await visitor.page.locator(".default-board").count()) != has_own_board
    assert (visitor.errors, await visitor.serious_faults()) == ([], [])


async def test_werewolf_in_chromium(telegram, start_bot, browser, tmp_path, monkeypatch):
    examples.link("werewolf", tmp_path / "site", monkeypatch)
    (tmp_path / "site" / "sitecustomize.py").write_text(VILLAGE)
    evening = WolfsEvening(telegram, start_bot)
    visitor = await Visitor.opening(browser, await evening.link_to("werewolf"))
    await evening.play(visitor, computers=4)
    assert (visitor.errors, await visitor.serious_faults()) == ([], [])


@pytest.mark.parametrize("launch", [webkit, firefox])
async def test_in_another_browser(evening, launch, tmp_path_factory):
    link = await evening.link_to("welcome")
    async with launch(tmp_path_factory.mktemp("profile")) as visitor:
        await visitor.open(link)
        await evening.play(visitor, COMPUTERS["welcome"])
        await visitor.collect_errors()
        assert visitor.errors == []
