"""The campaign, the daily's ending and pointing, in real Chromium."""

from random import Random

import pytest

from delvebot._model.formats import decode
from delvebot._store.tables import TableStore
from tests.club.conftest import PLUGINS
from tests.club.test_campaign import MISSIONS
from tests.core.club import begin_game
from tests.waiting import patiently
from tests.web.browser import DESKTOP, Visitor
from tests.web.pages import key_of, open_web
from tests.web.test_campaign import clear

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_rate_limit")]

_MOST_TRIES = 20
_BORROW_SOCKET = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) {
        window.ownSocket = this;
        send.call(this, data);
    };
}"""
_ACT = """(act) => new Promise((answered) => {
    ownSocket.addEventListener("message", function hear({data}) {
        if (JSON.parse(data).id !== act.id) return;
        ownSocket.removeEventListener("message", hear);
        answered(JSON.parse(data).replies ?? []);
    });
    ownSocket.send(JSON.stringify(act));
})"""


@pytest.fixture
async def web(redis_url):
    async with open_web(
        redis_url, plugins=PLUGINS, random=Random(0), commands_a_minute=1000
    ) as web:
        yield web


async def visit(web, browser, person, **settings):
    visitor = await Visitor.opening(browser, f"{web.address}/#{await key_of(person)}", **settings)
    await visitor.page.evaluate(_BORROW_SOCKET)
    return visitor


async def table_of(web, visitor):
    table_id = visitor.page.url.rpartition("table=")[2]
    return (await TableStore(web.club.database).load(table_id))[0]


async def play_mission(web, visitor, *, idly=False):
    """Taps a hero, and sends the other moves. Gives the game's summary."""
    game = web.club.plugins.games["super-fantasy"]
    computer = web.club.plugins.computers(game.id)["hard"]
    await visitor.reaches("table")
    while (table := await table_of(web, visitor)).is_open:
        state = decode(table.state, game.state_type)
        moves = game.moves(state, 0)
        is_idle = idly and "end" in moves
        move = "end" if is_idle else computer.choose(game.view(state, 0), moves, Random(table.step))
        if move.startswith("hero "):
            await visitor.move(move)
            continue
        act = {"type": "act", "table": table.id, "step": table.step, "move": move}
        async with patiently(move):
            assert await visitor.page.evaluate(_ACT, act | {"id": f"{table.id} {table.step}"}) == []
    await web.club.rich.host.settle()
    await visitor.reaches("result")
    return game.summary(decode(table.state, game.state_type))


async def progress(visitor):
    script = "[...document.querySelectorAll('.trail-stop')].map((stop) => stop.classList[1])"
    return await visitor.page.evaluate(script)


async def test_the_whole_campaign_is_played_from_one_link_with_no_word_typed(web, browser):
    """Home, the map, the lobby, Begin, the hero, the result and its way on are real taps.

    A mission's other moves are the seeded hard computer's, sent as `act` messages over the window's
    own socket. The first try is idled away, so that there is a defeat.
    """
    visitor = await visit(web, browser, web.club.rich.person("Ann"))
    await visitor.press("Campaign")
    assert await progress(visitor) == ["next"] + ["locked"] * 5
    await visitor.press("Play the next mission")
    won = []
    for attempt in range(_MOST_TRIES):
        await visitor.reaches("lobby")
        await visitor.use('.lobby [data-move="begin"]')
        summary = await play_mission(web, visitor, idly=attempt == 0)
        assert summary["mission"] == MISSIONS[len(won)]
        if summary["result"] != "won":
            await visitor.press("Try again")
            continue
        won.append(summary["mission"])
        if won == MISSIONS:
            break
        await visitor.press("Next mission")

    assert won == MISSIONS
    await visitor.press("See the map")
    assert await progress(visitor) == ["cleared"] * 6
    await visitor.sees("puts up a small statue")
    await visitor.press("2. Down the Drains")
    await visitor.press("Replay this mission")
    await visitor.reaches("lobby")
    assert (await table_of(web, visitor)).options["mission"] == "drains"
    assert visitor.errors == []


async def test_the_dailys_result_leads_to_its_leaders_and_its_share_lines(web, browser):
    clipboard = ["clipboard-read", "clipboard-write"]
    visitor = await visit(web, browser, web.club.rich.person("Ann"), permissions=clipboard)
    await visitor.page.evaluate("() => { navigator.share = async (what) => window.shared = what }")
    await visitor.press("Daily dungeon")
    await visitor.use('dialog [data-move="daily play"]')
    await play_mission(web, visitor, idly=True)
    await visitor.press("Results and sharing")
    await visitor.sees("Ann · ")
    assert await visitor.layout_faults() == []

    await visitor.press("Copy to share")
    await visitor.sees("Copied")
    copied = await visitor.page.evaluate("navigator.clipboard.readText()")
    assert "Daily dungeon" in copied
    assert "lost" in copied
    await visitor.press("Share…")
    assert await visitor.page.evaluate("shared") == {"text": copied}
    await visitor.close_sheet()
    await visitor.go_home()
    assert visitor.errors == []


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 720), (1280, 800)])
async def test_the_map_fits_in_hungarian_in_both_colour_schemes(web, browser, width, height):
    ann = web.club.rich.person("Ann")
    await ann.type("language hu")
    await clear(web, ann, 2, 0, 1)
    screen = (DESKTOP if width > 1000 else {}) | {"viewport": {"width": width, "height": height}}
    visitor = await visit(web, browser, ann, **screen)
    await visitor.press("Hadjárat")
    for number, scheme in (2, "light"), (4, "dark"):
        await visitor.page.emulate_media(color_scheme=scheme)
        await visitor.use(f".trail-stop:nth-of-type({number})")
        assert (await visitor.text(".trail-card.picked h3")).startswith(f"{number}. ")
        assert await visitor.layout_faults() + await visitor.serious_faults() == []


async def test_a_held_square_pulses_for_a_partner_whose_camera_stays_until_they_ask(web, browser):
    ann, bob = await begin_game(web.club.rich, "Ann", "Bob", game="super mission=leftovers")
    game = web.club.plugins.games["super-fantasy"]
    for _hero in range(2):
        state = decode((await web.club.table(ann)).state, game.state_type)
        seat = game.awaited(state)[0]
        await (ann, bob)[seat].type(game.moves(state, seat)[0])
    anns, bobs = await visit(web, browser, ann), await visit(web, browser, bob)
    step = await bobs.step()
    camera = "document.querySelector('.sf-world').style.transform"
    before = await bobs.page.evaluate(camera)
    # The mark must outlast a slow machine's looking at it.
    await bobs.page.evaluate("""() => {
        const later = window.setTimeout;
        window.setTimeout = (work, ms) => ms < 5000 ? later(work, ms) : (window.fade = work, 0);
    }""")

    await anns.page.focus(".sf-window")
    await anns.page.keyboard.press("0")
    whole = await anns.page.locator(".sf-world").bounding_box()
    await anns.page.mouse.move(whole["x"] + whole["width"] * 0.8, whole["y"] + whole["height"] / 2)
    await anns.page.mouse.down()
    await bobs.finds(".sf-ping")
    await anns.page.mouse.up()
    assert await bobs.text(".sf-ping") == "Ann"
    assert await bobs.page.evaluate(camera) == before
    await bobs.press("Ann points here")
    await bobs.until("document.querySelector('.sf-pointer-square').hidden")
    assert await bobs.page.evaluate(camera) != before
    await bobs.page.evaluate("fade()")
    assert not await bobs.has(".sf-ping")
    assert (await bobs.step(), anns.errors, bobs.errors) == (step, [], [])
