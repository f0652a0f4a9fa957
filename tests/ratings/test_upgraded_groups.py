"""A group gets a new id twice."""

import pytest

from delvebot import Chat, Moved
from tests.ratings.books import ask, win

FIRST = ("g", "middle")
SECOND = ("middle", "last")


@pytest.mark.parametrize(
    "news",
    [[FIRST, SECOND], [FIRST, SECOND, FIRST, SECOND], [SECOND, FIRST, SECOND]],
    ids=["in order", "repeated", "the second step first"],
)
async def test_results_and_settings_follow_the_whole_chain(club, news):
    ann, _bob = await win(club, club.rich, "Ann", "Bob", group="g")
    await ann.type("new grab", "settings fast", "stop")
    for old, new in news:
        await ann.do(Moved(new, Chat("rich", old), Chat("rich", new)))
    ann, _bob = await win(club, club.rich, "Ann", "Bob", group="last")
    assert "won 2 of 2 games" in await ask(ann, "stats")
    assert "Clock: fast" in await ask(ann, "settings")
