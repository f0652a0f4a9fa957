"""An operator's bar, with the club's own sign-ups."""

from random import Random

import pytest

from tests.club.conftest import PLUGINS
from tests.core.club import open_club
from tests.core.test_bars import bar


@pytest.fixture
async def club(redis_url):
    async with open_club(redis_url, plugins=PLUGINS, random=Random(0)) as club:
        yield club


async def test_they_drop_out_of_a_tournament_and_are_not_called_to_the_next_game(club, network):
    ann, bob, cat = map(network.person, ["Ann", "Bob", "Cat"])
    await ann.type("tournament")
    for person in bob, cat:
        await person.type("tournament join", "nextgame")

    await bar(club, bob)

    await ann.type("tournament")
    assert "Entered (2): Ann, Cat" in ann.screen.last
    await ann.type("new welcome")
    await club.wait(1)
    assert ann.screen.mentions == ["cat"]
