import pytest

import delvebot_ratings
import delvebot_super_fantasy
from delvebot._store import endings
from tests.core.club import open_club
from tests.ratings import grab_game


@pytest.fixture
async def club(redis_url, monkeypatch):
    monkeypatch.setattr(endings, "RETRY_SECONDS", 0)
    plugins = {"ratings": delvebot_ratings, "grab": grab_game, "fantasy": delvebot_super_fantasy}
    async with open_club(redis_url, plugins=plugins, commands_a_minute=1000) as club:
        yield club


@pytest.fixture(params=["rich", "plain"])
def network(request, club):
    return getattr(club, request.param)
