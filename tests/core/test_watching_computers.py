from threading import Event
from types import SimpleNamespace

import pytest

from delvebot import Computer, Undeliverable, hookimpl
from tests.core.club import open_club


@pytest.mark.parametrize("never_wrote", [False, True])
async def test_an_onlooker_who_comes_while_a_computer_thinks_gets_a_board(redis_url, never_wrote):
    has_thought = Event()

    def choose(_view, _moves, _random):
        has_thought.wait()
        return "run"

    plugin = SimpleNamespace(
        delvebot_computers=hookimpl(lambda: [Computer("relay", "hard", choose)])
    )
    async with open_club(redis_url, plugins={"thinker": plugin}) as club:
        ann, eve = club.rich.person("Ann"), club.rich.person("Eve")
        await ann.type("side relay")
        await ann.in_private.type("addbot hard", "begin")
        watch = eve.screen.button("Watch")
        if never_wrote:
            club.rich.faults[eve.in_private.chat].append(Undeliverable())
            start = (await eve.tap(watch)).start
            coming = eve.in_private.saying(f"/start {start}")
        else:
            coming = eve.tapping(watch.data)
        try:
            await club.rich.host.receive(ann.in_private.saying("/run"))
            await club.rich.host.receive(coming)
        finally:
            has_thought.set()
        await club.rich.host.settle()
        assert any("Hard did a run" in text for text in eve.in_private.screen.texts)
