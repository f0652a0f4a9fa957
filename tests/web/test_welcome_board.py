"""Welcome's own board in Chromium. The deck is dragon, orc, goblin, lich, demon and so on."""

import pytest

from tests.core.club import begin_game
from tests.web.browser import Visitor
from tests.web.pages import key_of

SMALLEST = {"viewport": {"width": 320, "height": 568}}

pytestmark = pytest.mark.usefixtures("no_rate_limit")


class Duel:
    """The first player is in the browser, and the second in the chat."""

    @classmethod
    async def begun(cls, web, browser, game="welcome", language="en", seat=0, **how):
        self = cls()
        self.web = web
        names = ("Szentgyörgyi Zsuzsanna", "Maximilian Wolfgang")
        people = await begin_game(web.club.rich, *names, game=game)
        self.person = people.pop(seat)
        (self.rival,) = people
        await self.person.type(f"language {language}")
        link = f"{web.address}/#{await key_of(self.person)}"
        self.visitor = await Visitor.opening(browser, link, **how)
        await self.visitor.finds(".w-table")
        return self

    async def rival_plays(self, *moves):
        await self.rival.type(*moves)
        await self.catch_up()

    async def catch_up(self):
        table = await self.web.club.table(self.person)
        await self.visitor.finds(f'main[data-step="{table.step}"][aria-busy=false]')

    async def tap(self, piece):
        await self.visitor.use(self.visitor.piece(piece))

    async def note(self):
        return " ".join((await self.visitor.text(".w-words")).split())

    async def carry_card_to(self, piece):
        await self.visitor.pause()
        await self.visitor.piece("hand").hover()
        await self.visitor.page.mouse.down()
        await self.visitor.piece(piece).hover()

    async def slide_card_to(self, piece):
        """With a finger, for which Playwright has no gesture."""
        await self.visitor.pause()
        page = self.visitor.page
        touches = await page.context.new_cdp_session(page)
        for kind, name in [("touchStart", "hand"), ("touchMove", piece)]:
            box = await self.visitor.piece(name).bounding_box()
            middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            await touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [middle]})
        await touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    async def faults(self):
        """With each piece explained in turn."""
        faults = await self.visitor.layout_faults()
        selector = "button[data-piece]:not([data-move=draw], [data-move=pass], [aria-disabled])"
        for piece in await self.visitor.page.locator(selector).locator("visible=true").all():
            if await piece.is_visible() and await piece.get_attribute("data-piece") != "dungeon":
                await self.visitor.use(piece)
                faults += await self.visitor.layout_faults()
        await self.visitor.page.keyboard.press("Escape")
        return faults


async def test_a_tap_shows_what_a_discard_does_and_a_drag_makes_it(web, browser):
    duel = await Duel.begun(web, browser)
    visitor = duel.visitor
    await visitor.move("draw")
    step = await visitor.step()
    for _tap in range(2):
        await duel.tap("tile torch")
    assert await duel.note() == "Torch beats strength 3 or less Then these get through: 1 3"
    await duel.carry_card_to("tile plate-armor")
    assert "Without it: 6" in await duel.note()
    assert await visitor.step() == step
    await visitor.page.mouse.up()
    await visitor.finds('[data-piece="tile plate-armor"][data-gone]')
    assert await visitor.text(".w-hero .w-hp") == "6"

    await duel.tap("tile holy-grail")
    await duel.rival_plays("draw", "add")
    assert await duel.note() == "Holy Grail beats strength 2, 4, 6"
    await visitor.move("draw")
    await duel.slide_card_to("dungeon")
    await visitor.sees("Dungeon 2")
    assert await visitor.text(".w-pile") == "1"  # Their own goblin, and not the other's orc.
    assert visitor.errors == []


@pytest.mark.slow
async def test_a_first_game_is_guided_when_another_player_starts(web, browser):
    duel = await Duel.begun(web, browser, seat=1)
    assert "You all share this adventurer" in await duel.note()
    await duel.visitor.use(".w-action")
    await duel.visitor.reload()
    await duel.rival_plays("draw", "add")
    assert "Survive twice" in await duel.note()
    await duel.visitor.move("draw")
    assert "Only you see this monster" in await duel.note()


@pytest.mark.slow
async def test_a_hint_lights_its_piece_up(web, browser):
    duel = await Duel.begun(web, browser)
    await duel.visitor.move("draw")
    await duel.visitor.press("Hint")
    await duel.visitor.finds("[data-hinted][data-move][data-open]")


@pytest.mark.slow
async def test_the_run_is_told_card_by_card(web, browser):
    duel = await Duel.begun(
        web, browser, "welcome adventurer=barbarian", reduced_motion="no-preference"
    )
    await duel.visitor.page.evaluate(
        """() => {
            const words = document.querySelector(".w-words");
            window.told = [];
            const observer = new MutationObserver(() => told.push(words.innerText));
            observer.observe(words, {childList: true});
        }"""
    )
    await duel.person.type("draw", "add")
    await duel.rival_plays("draw", "add")
    await duel.visitor.move("pass")
    await duel.rival_plays("fight")
    told = "\n".join(await duel.visitor.page.evaluate("told"))
    story = ["enters the dungeon", "Orc (3). Torch beats it", "Dragon hits for 9", "survives!"]
    assert sorted(story, key=told.index) == story
    assert "Who put what in" in await duel.visitor.text(".w-recap")
    assert duel.visitor.errors == []


@pytest.mark.slow
@pytest.mark.parametrize("language", ["hu", "es"])
@pytest.mark.parametrize("adventurer", ["warrior", "barbarian", "mage", "rogue"])
async def test_a_full_dungeon_and_every_explanation_fit(web, browser, adventurer, language):
    duel = await Duel.begun(web, browser, f"welcome adventurer={adventurer}", language, **SMALLEST)
    await duel.visitor.move("draw")
    faults = await duel.faults()
    for _turn in range(6):
        await duel.person.type("add")
        await duel.rival.type("draw", "add")
        await duel.person.type("draw")
    await duel.catch_up()
    await duel.visitor.move("add")
    while "draw" not in await duel.visitor.choices():
        faults += await duel.faults()
        faults += await duel.visitor.serious_faults()
        await duel.visitor.move()
    assert set(faults) == set()


@pytest.mark.slow
async def test_naming_shows_ones_own_monsters_and_leaves_no_note_behind(web, browser):
    duel = await Duel.begun(web, browser, **SMALLEST)
    visitor = duel.visitor
    await duel.person.type("draw", "add")
    await duel.rival_plays("draw", "discard torch")
    assert await visitor.text('[data-piece="tile torch"] .w-gist') == "by Maximi…"
    await duel.person.type("draw", "add")
    await duel.rival_plays("pass")
    marked = visitor.page.locator(".w-kind:not(.w-spent):has(.w-own)")
    pieces = await marked.evaluate_all("kinds => kinds.map((kind) => kind.dataset.piece)")
    assert pieces == ["monster goblin", "monster dragon"]
    assert await visitor.layout_faults() == []

    await visitor.press("Hint")
    await visitor.use("dialog[open] [data-move]")
    await visitor.sees("Who put what in")
    assert "survives!" in await duel.note()
    await visitor.use('.w-kind[data-piece="monster orc"]')
    assert await duel.note() == "Orc (3)"


@pytest.mark.slow
async def test_a_run_that_was_missed_is_told_on_coming_back(web, browser):
    duel = await Duel.begun(web, browser, "welcome adventurer=barbarian", **SMALLEST)
    visitor = duel.visitor
    address = visitor.page.url
    await visitor.page.goto("about:blank")
    await duel.person.type("pass")
    await duel.rival.type("choose mage")
    await visitor.reopen(address)
    assert "In the last round: Maximilian Wolf… survives!" in await duel.note()
    assert await visitor.has(".w-recap")
    assert await visitor.layout_faults() == []
    await visitor.use(".w-action")
    assert await visitor.has(".w-equipment")
