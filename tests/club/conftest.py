from random import Random

import pytest

import delvebot_club
import delvebot_ratings
import delvebot_super_fantasy
from tests.core.club import open_club

PLUGINS = {"club": delvebot_club, "ratings": delvebot_ratings, "fantasy": delvebot_super_fantasy}


@pytest.fixture
async def club(redis_url):
    async with open_club(redis_url, plugins=PLUGINS, random=Random(0)) as club:
        yield club


@pytest.fixture(params=["rich", "plain"])
def network(request, club):
    return getattr(club, request.param)
