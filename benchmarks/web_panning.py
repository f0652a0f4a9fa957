"""The frame rate while a finger pans the largest map, on a phone whose CPU is slowed.

python -m benchmarks.web_panning [--seconds S] [--slowdown N]
"""

import asyncio
from collections import Counter
from itertools import pairwise
from math import cos, sin, tau
from statistics import median
from time import perf_counter

import click
from playwright.async_api import CDPSession, Page

from benchmarks.rig import pages, servers
from benchmarks.rig.report import p99
from tests.web.browser import chromium

LARGEST_MISSION = "super mission=leftovers"
_HEROES = "bouncer", "pickpocket", "wizard", "archer", "cook", "knight"
_TOUCHES_A_SECOND = 120
_CIRCLE_SECONDS = 2
_RADIUS = 140
_NOTE_FRAMES = """() => {
    const times = (window.frameTimes = []);
    const note = (now) => {
        times.push(now);
        requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
}"""


async def begun(bot: servers.Service) -> str:
    """A link to the mission, with six heroes on the map."""
    [link] = await pages.links_to_lobby(bot.telegram, LARGEST_MISSION, 1, len(_HEROES))
    async with pages.session() as http:
        page = await pages.Page.open(http, link)
        for move in "begin", *(f"hero {kind}" for kind in _HEROES[:-1]):  # The last has no choice.
            step = page.frame.step
            await page.act(move)
            await page.shows_more_than(step)
    return link


async def circle(page: Page, session: CDPSession, seconds: float) -> None:
    """Like a real finger, it does not wait for the page."""
    box = await page.locator("[data-pans]").bounding_box()
    assert box
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def touch(kind: str, turns: float) -> None:
        point = {"x": x + _RADIUS * sin(tau * turns), "y": y - _RADIUS * cos(tau * turns) / 2}
        points = [] if kind == "touchEnd" else [point]
        await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    await touch("touchStart", 0)
    began = perf_counter()
    async with asyncio.TaskGroup() as touches:
        while (passed := perf_counter() - began) < seconds:
            touches.create_task(touch("touchMove", passed / _CIRCLE_SECONDS))
            await asyncio.sleep(1 / _TOUCHES_A_SECOND)
    await touch("touchEnd", 0)


async def work_done(session: CDPSession) -> Counter[str]:
    metrics = (await session.send("Performance.getMetrics"))["metrics"]
    return Counter({metric["name"]: metric["value"] for metric in metrics})


async def measure(seconds: float, slowdown: float) -> None:
    async with (
        servers.redis_server("everysec") as redis,
        servers.delvebot(redis, web=True) as bot,
        chromium() as browser,
    ):
        page = await browser.new_page(
            viewport={"width": 390, "height": 720},
            device_scale_factor=2,
            is_mobile=True,
            has_touch=True,
        )
        page.set_default_timeout(0)
        await page.goto(await begun(bot))
        await page.locator('[data-target="hero 5"]').wait_for()
        session = await page.context.new_cdp_session(page)
        await session.send("Performance.enable")
        await circle(page, session, min(seconds, _CIRCLE_SECONDS))  # Past the first drawing.
        await session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        before = await work_done(session)
        await page.evaluate(_NOTE_FRAMES)
        await circle(page, session, seconds)
        times: list[float] = await page.evaluate("window.frameTimes")
        work = await work_done(session) - before

    gaps = [later - earlier for earlier, later in pairwise(times)]
    click.echo(f"Panning with the CPU slowed {slowdown:g} times, and no GPU")
    click.echo(f"  Frames a second: {1000 * len(gaps) / sum(gaps):.1f}")
    click.echo(f"  Between frames: median {median(gaps):.1f} ms, p99 {p99(gaps):.1f} ms")
    busy = 1000 * work["TaskDuration"] / len(gaps)
    click.echo(f"  The page's work a frame: {busy:.1f} ms; layouts in all: {work['LayoutCount']:g}")


@click.command(help=__doc__)
@click.option("--seconds", type=click.FloatRange(1, 120), default=10)
@click.option("--slowdown", type=click.FloatRange(1, 20), default=4)
def main(seconds: float, slowdown: float) -> None:
    asyncio.run(measure(seconds, slowdown))


if __name__ == "__main__":
    main()
