"""A board's signals, with which partners point at Super Fantasy's map."""

import json

import pytest

from tests.core.club import begin_game
from tests.web.pages import key_of, second_process


def signals_of(page):
    messages = map(json.loads, page.received)
    return [(each["seat"], each["value"]) for each in messages if each["type"] == "signal"]


async def send(page, *values):
    for value in values:
        await page.send("signal", value=value)
    await page.ping()


async def heard_until(page, last):
    """Signals come in order, so whatever was sent before `last` and is missing was dropped."""
    await page.until(lambda: last in signals_of(page))
    return signals_of(page)


async def partners(web):
    return await begin_game(web.club.rich, "Ann", "Bob", game="super-fantasy")


async def test_a_signal_reaches_each_window_on_any_process_and_leaves_no_trace(fantasy_web):
    web = fantasy_web
    ann, bob = await partners(web)
    async with second_process(web) as other:
        pages = [await other.page_of(bob), await web.page_of(ann)]
        pages.append(await web.page_of(ann, "web watch"))
        await web.settle(ann, *pages)

        async def traces():
            await ann.network.host.settle()
            stored = await web.club.table(ann), sorted(await web.club.redis.keys())
            return stored, len(ann.screen.calls), [len(page.frames) for page in pages]

        before = await traces()
        await send(pages[0], "f 7")
        for page in pages:
            assert await heard_until(page, (1, "f 7")) == [(1, "f 7")]
        assert await traces() == before


async def test_only_a_seat_in_a_running_game_can_signal(fantasy_web):
    web = fantasy_web
    ann, cy = web.club.rich.person("Ann"), web.club.rich.person("Cy")
    await ann.type("new super-fantasy")
    anns = await web.page_of(ann)
    await send(anns, "from the lobby")
    await ann.type("begin")
    onlookers = [await web.page_of(ann, "web watch"), await web.open(await key_of(cy))]
    for page in onlookers:
        assert await page.enter(anns.frame["table"])
        await send(page, "from an onlooker")
    await send(anns, "mine")
    assert await heard_until(anns, (0, "mine")) == [(0, "mine")]


async def test_a_board_that_does_not_ask_for_signals_gets_none(web, monkeypatch):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
    page = await web.page_of(ann)
    await send(page, "I hold the dragon")
    monkeypatch.setattr(web.club.plugins.games["welcome"].web_board, "takes_signals", True)
    await send(page, "now")
    assert await heard_until(page, (0, "now")) == [(0, "now")]


async def test_a_player_has_three_signals_at_once_and_then_one_a_second(fantasy_web):
    web = fantasy_web
    ann, bob = await partners(web)
    phone, laptop, bobs = await web.page_of(ann), await web.page_of(ann), await web.page_of(bob)
    await send(phone, "a", "b")
    await send(laptop, "c", "too soon")
    await web.club.wait(1.5)
    await send(phone, "d", "too soon")
    await send(bobs, "e")
    assert [value for _seat, value in await heard_until(bobs, (1, "e"))] == list("abcde")


@pytest.mark.parametrize("value", ["", "x" * 33, "a\n", "é", 7])
async def test_a_signal_is_a_short_line_of_ascii(web, value):
    page = await web.page_of(web.club.rich.person("Ann"))
    await page.send("signal", value=value)
    assert await page.closed() == 1007
