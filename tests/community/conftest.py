from random import Random

import pytest

from tests.community.world import plugins
from tests.core.club import open_club


@pytest.fixture
def endings():
    return []


@pytest.fixture
async def club(redis_url, endings):
    async with open_club(redis_url, plugins=plugins(endings), random=Random(0)) as club:
        club.rich.admins.add("admin")
        club.plain.admins.add("admin")
        yield club


@pytest.fixture(params=["rich", "plain"])
def network(request, club):
    return getattr(club, request.param)
