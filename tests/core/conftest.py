from random import Random

import pytest

import delvebot_super_fantasy
from tests.core.club import open_club


@pytest.fixture
async def club(redis_url):
    async with open_club(redis_url) as club:
        yield club


@pytest.fixture
async def fantasy_club(redis_url):
    plugins = {"fantasy": delvebot_super_fantasy}
    async with open_club(redis_url, plugins=plugins, random=Random(0)) as club:
        yield club


@pytest.fixture(params=["rich", "plain"])
def network(request, club):
    """Once with buttons, edits and pop-ups, and once with none of them."""
    return getattr(club, request.param)
