"""What Super Fantasy's cards promise, recommend and forgive, in Chromium."""

import pytest

from delvebot_super_fantasy._content.mission import Sort
from delvebot_super_fantasy._grid import name
from delvebot_super_fantasy._rules import harm, things, walking
from tests.web.adventurer import CARD
from tests.web.browser import SLOW_SLIP_MS
from tests.web.test_fantasy_cards import (  # noqa: F401 (fixtures)
    ONE,
    STAR,
    Party,
    fantasy_web,
    luck,
    offers_in,
    percent,
)

# ruff: noqa: F811 (fixtures)
pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_rate_limit")]

_PLANS = """() => [...document.querySelectorAll("[data-next]")].map((button) =>
    [button.dataset.move, button.dataset.next, button.querySelector(".sf-odds").textContent])"""
_CHOICES_ARE_CLEAR = """() => [...document.querySelectorAll(
    '[data-lit=choice], .sf-world [data-target="hero 0"]')].every((each) => {
        const {x, y, width, height} = each.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2)?.matches("[data-pans]");
    })"""


def trap_in(state):
    return next(thing for thing in state.things if thing.sort is Sort.TRAP)


async def check_plans(player, state):
    """Gives the deeds that they lead to."""
    plans = await player.page.evaluate(_PLANS)
    for move, sequel, shown in plans:
        walk = next(each for each in offers_in(state) if move in each.moves(state.turn.dice))
        deeds = things.offers_for(state, state.heroes[0], walk.target)
        deed = next(each for each in deeds if sequel in each.moves(state.turn.dice))
        walked, done = (int(each.split()[-1]) for each in (move, sequel))
        assert shown == percent(walk.test.odds(walked) * deed.test.odds(done))
    return {sequel.split()[0] for _move, sequel, _shown in plans}


async def tap_twice(player, control):
    box = await player.page.locator(control).bounding_box()
    await player.use(control)
    await player.pause(SLOW_SLIP_MS - 1)
    await player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


async def test_a_plan_shows_its_cost_and_the_rules_odds(fantasy_web, browser, luck):
    party = await Party.begun(fantasy_web, "pantry", "knight")
    player = await party.look(browser)
    await player.open(player.subject_of("walk f3 1"))
    assert await check_plans(player, await party.state()) == {"pick", "break"}
    assert "Break down wakes the room" in await player.text(CARD)
    assert "Pick the lock quiet" in await player.text(CARD)
    assert await player.text(".sf-card-place") == "f3"

    luck.face = STAR
    await party.play("walk f3 2", "break f3 4")
    await party.play("end")
    state = await party.state()
    await player.open(f"thing {trap_in(state).at}")
    assert "Trap: would cost 2" in await player.text(CARD)
    assert "nor does failing to disarm it" in await player.text(CARD)


async def test_a_hopeless_plan_is_not_gold(fantasy_web, browser, luck):
    party = await Party.begun(fantasy_web, "pantry", "knight")
    luck.face = ONE
    await party.play("move 3", "stay")
    player = await party.look(browser)
    await player.open(player.subject_of("walk f3 1"))
    assert await check_plans(player, await party.state())
    assert not await player.has("[data-next].main, [data-next].sf-sensible")
    assert await player.has('.main[data-move^="walk f3"]')


async def test_a_plan_stops_when_a_trap_fires(fantasy_web, browser, luck, monkeypatch):
    """No plan is offered over a trap, so here one fires from afar."""
    travel = walking.travel

    def travel_and_spring(play, hero, path):
        travel(play, hero, path)
        harm.spring(play, hero, trap_in(play.state))

    party = await Party.begun(fantasy_web, "pantry", "knight")
    player = await party.look(browser)
    await player.open(player.subject_of("walk f3 1"))
    monkeypatch.setattr(walking, "travel", travel_and_spring)
    luck.face = STAR
    await player.use("[data-next].main")
    await player.sees("so the plan has stopped")
    assert trap_in(await party.state()).done
    assert [move.split()[0] for move in await party.made()] == ["hero", "walk"]


async def test_the_camera_is_on_the_squares_to_choose_from(fantasy_web, browser, luck):
    party = await Party.begun(fantasy_web, "drains", "knight")
    luck.face = ONE
    await party.play("move 2")
    state = await party.state()
    end = next(offer.target for offer in offers_in(state) if offer.verb == "go")
    await party.play(f"go {name(end)}")
    player = await party.look(browser)
    await player.press("Undo")
    await player.finds('[data-move="stay"]')
    await player.until(_CHOICES_ARE_CLEAR)
    await player.reload()
    await player.finds("[data-lit=choice]")
    await player.until(_CHOICES_ARE_CLEAR)
    await player.press("Story")
    assert "took a move back" in await player.text("dialog[open]")


async def test_a_double_tap_opens_once_and_end_turn_closes_with_the_turn(fantasy_web, browser):
    party = await Party.begun(fantasy_web, "pantry")
    player = await party.look(browser)
    await player.press("Hint")
    reason, window = [
        await player.page.locator(f".sf-choice-{part}").bounding_box()
        for part in ("reason", "reading")
    ]
    assert reason["y"] >= window["y"] - 1
    await player.stop_clock()
    await player.use('.sf-portrait[data-move="hero knight"]')
    await tap_twice(player, "[data-confirm]")
    assert not await player.has(CARD)

    await player.open(f"square {(await party.state()).heroes[0].at + 1}")
    assert "It wakes in the next Monster Phase" in await player.text(CARD)
    await party.play("move 6", "stay")
    await tap_twice(player, ".sf-end-turn")
    assert "Risk of a wound: 0%" in await player.text(CARD)
    assert await player.page.locator(".main:visible").all_inner_texts() == ["End turn"]
    await party.play("end")
    assert not await player.has(CARD)

    await player.open(f"monster {(await party.state()).monsters[0].letter}")
    assert "if the fate die shows a drop (33%)" in await player.text(CARD)
    assert player.errors == []


async def test_every_hint_is_a_lit_button_with_its_reason(fantasy_web, browser):
    party = await Party.begun(fantasy_web, "pantry", "knight", "wizard")
    player = await party.look(browser)
    for _move in range(10):
        await player.press("Hint")
        assert not await player.has("dialog[open]")
        assert await player.text(".sf-card-notice")
        assert not await player.has(".sf-cards .main:not(.sf-hinted)")
        await player.use(".sf-hinted")
        await player.catch_up()
    assert (len(await party.made()), player.errors) == (12, [])
