"""Welcome's replay in Chromium: its chart, its lessons, and its cards face up."""

import pytest

from delvebot._model.formats import decode
from delvebot_welcome._coach import verdicts
from tests.core.club import begin_game
from tests.web.browser import DESKTOP, Visitor
from tests.web.pages import key_of

PHONE = {"viewport": {"width": 360, "height": 640}}
SMALLEST = {"viewport": {"width": 320, "height": 568}}
ON_ITS_SIDE = {"viewport": {"width": 740, "height": 360}}
BLUNDER = 8
"""So many moves come before the draw of Ann's that the coach faults."""

pytestmark = pytest.mark.usefixtures("no_rate_limit")


@pytest.fixture(autouse=True)
def one_blunder(monkeypatch):
    """Whatever the weights make of the other moves."""

    def mistake(decision):
        return verdicts.beside_hard(decision) if decision.number == BLUNDER else None

    monkeypatch.setattr(verdicts, "mistake", mistake)


async def at_the_result(web, browser, *others, **how):
    """The deck is dragon, orc, goblin, lich, demon and so on."""
    ann, *_rivals = people = await begin_game(web.club.rich, "Ann", "Bob", *others)
    visitor = await Visitor.opening(browser, f"{web.address}/#{await key_of(ann)}", **how)
    placings = ["add", "add", "discard spear", "discard sword"]
    for person, move in zip(people * 2, placings, strict=False):
        await person.type("draw", move)
    rules = web.club.plugins.games["welcome"]
    while (table := await web.club.table(ann)).is_open:
        state = decode(table.state, rules.state_type)
        moves = rules.moves(state, state.turn)
        gives_up = "pass" in moves and state.turn and len(state.bids) > 4
        await people[state.turn].type("pass" if gives_up else moves[0])
    await visitor.reaches("result")
    return visitor


async def shows_move(visitor, moves):
    await visitor.sees(f"Replay: move {moves} of")
    await visitor.settle()


async def test_the_review_leads_to_its_moment_with_every_card_face_up(web, browser):
    visitor = await at_the_result(web, browser, **PHONE)
    await visitor.press("Review")
    await visitor.sees("Your costliest decision, in round 1")
    assert not await visitor.serious_faults()
    await visitor.use(".lesson:has(.mistake) button")
    await shows_move(visitor, BLUNDER)
    assert (await visitor.text(".w-pile")).split() == ["9", "3"]
    assert (await visitor.text('[data-piece="tile vorpal-sword"] .w-gist')).split() == ["Bob", "6"]
    await visitor.press("Why?")
    await visitor.sees("You had added: 🐉 Dragon (9).")
    assert not visitor.errors


async def test_a_tap_on_the_chart_goes_to_that_move_and_one_on_a_mark_opens_it(web, browser):
    visitor = await at_the_result(web, browser, **PHONE)
    await visitor.press("Replay")
    await shows_move(visitor, 0)
    plot = visitor.page.locator(".chart-plot")
    width = (await plot.bounding_box())["width"]
    await plot.tap(position={"x": width - 2, "y": 22})
    await visitor.until("() => document.querySelector('.chart-legend').innerText.includes('100%')")
    await visitor.use(".chart .mistake")
    await shows_move(visitor, BLUNDER)
    await visitor.sees("Your move: 🃏 Draw")
    await visitor.close_sheet()

    await visitor.page.get_by_role("slider").press("ArrowRight")
    await shows_move(visitor, BLUNDER + 1)
    assert not visitor.errors


@pytest.mark.parametrize(
    "screen", [SMALLEST, *(pytest.param(s, marks=pytest.mark.slow) for s in (ON_ITS_SIDE, DESKTOP))]
)
async def test_the_chart_leaves_the_board_its_room(web, browser, screen):
    visitor = await at_the_result(web, browser, "Szentgyörgyi Zsuzsanna", "Maximilian", **screen)
    assert not await visitor.layout_faults()
    await visitor.press("Replay")
    for moves in range(1, 10):
        await visitor.press("Next move")
        await shows_move(visitor, moves)
        assert not await visitor.layout_faults()
    assert not await visitor.serious_faults()
