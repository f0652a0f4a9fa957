"""Super Fantasy's board in Chromium, in a place that is no cellar."""

import pytest

from delvebot_super_fantasy._content.mission import Goal, Look, Mission, Placement
from delvebot_super_fantasy._grid import named
from delvebot_super_fantasy._missions.catalogue import missions
from tests.web.adventurer import CARD
from tests.web.expedition import Expedition

MAP = ("########", "#....#.#", "#.o=,#=#", "#....#.#", "########")

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_rate_limit")]


async def test_a_card_and_a_screen_reader_name_what_the_look_draws(
    fantasy_web, browser, monkeypatch
):
    runt = Placement("runt", named("g2"))
    chasm = Mission(
        "pantry",
        "Mine",
        "",
        (Goal.CLEAR,),
        (9,) * 6,
        MAP,
        named("b2"),
        (),
        (runt,),
        look=Look.CHASM,
    )
    monkeypatch.setitem(missions(), "pantry", chasm)
    expedition = await Expedition.begun(
        fantasy_web, browser, "pantry", language="en", keyboard=True
    )
    await expedition.type(0, "hero wizard")
    await expedition.catch_up()
    visitor = expedition.visitor

    for at, name, about, can_be_walked_to in [
        ("c3", "Rock spire", "It stops steps and shots.", False),
        ("d3", "Lava", "You cannot walk here, but can shoot across.", False),
        ("e3", "Cinders", "Harmless: you can walk here.", True),
    ]:
        await visitor.open(f"square {named(at)}")
        await visitor.finds(f'{CARD}[data-subject="square {named(at)}"]')
        assert await visitor.page.text_content(f"{CARD} h2") == name
        assert about in await visitor.page.text_content(CARD)
        assert await visitor.has(f"{CARD} [data-move]") == can_be_walked_to
        assert await visitor.page.text_content(".sf-map [aria-live]") == f"{name.lower()}. {about}"
    assert visitor.errors == []
