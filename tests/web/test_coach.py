"""What a replay shows of a game that has a coach."""

import pytest

from tests.core import coached_game
from tests.core.club import agree, begin_game
from tests.web.pages import open_web, plain


@pytest.fixture
async def web(redis_url):
    async with open_web(redis_url, plugins={"coached": coached_game}) as web:
        yield web


async def finished(web):
    """The windows of Ann, Bob and an onlooker."""
    ann, bob = await begin_game(web.club.rich, "Ann", "Bob", game="coached")
    eve = web.club.rich.person("Eve")
    pages = [await web.page_of(ann), await web.page_of(bob), await web.page_of(eve, "web watch")]
    await ann.type("gamble")
    await web.settle(ann, *pages)
    for page in pages:
        await page.ask("review", moves=1)
    for person in bob, ann, bob, ann, bob:
        assert not any("coaching" in frame for page in pages for frame in page.frames)
        await person.type("run")
    await web.settle(ann, *pages)
    return pages


def coaching_of(page):
    (coaching,) = (frame["coaching"] for frame in page.frames if "coaching" in frame)
    return coaching


async def test_everyone_gets_the_chart_once_and_a_player_only_their_own_lessons(web):
    anns, bobs, eves = pages = await finished(web)
    for page in pages:
        await page.ask("review", moves=2)
        assert coaching_of(page)["chances"][:3] == [[0, 0], [33, 0], [33, 33]]
        assert len(coaching_of(page)["chances"]) == page.info["result"]["length"] + 1
    lessons = coaching_of(anns)["lessons"]
    assert [(each["moves"], plain(each["words"]), each["is_mistake"]) for each in lessons] == [
        (2, "You ran at [1, 1].", False),
        (0, "You gambled at [0, 0].", True),
    ]
    assert [each["moves"] for each in coaching_of(bobs)["lessons"]] == [1]
    assert coaching_of(bobs)["remark"] == "I found no clear mistake."
    assert coaching_of(eves).keys() == {"chances"}
    assert [page.info["result"].get("has_review") for page in pages] == [True, True, None]


async def test_a_coach_that_fails_leaves_the_replay_working(web, monkeypatch, caplog):
    monkeypatch.setattr(coached_game.RelayCoach, "chances", lambda *_arguments: 1 / 0)
    anns, *_others = await finished(web)
    await anns.ask("review", moves=2)
    assert "Laps [1, 1]" in anns.text
    assert "The coach of coached failed" in caplog.text


async def test_welcomes_cards_are_face_up_in_a_replay_and_only_once_it_is_over(web):
    ann, bob = await begin_game(web.club.rich, "Ann", "Bob")
    await ann.type("draw", "add")
    await bob.type("draw", "discard torch")
    await ann.type("draw")
    page = await web.page_of(bob)
    await page.ask("review", moves=5)
    hidden = [[0, None, None], [1, 3, "torch"]], None
    assert (page.frame["view"]["bids"], page.frame["view"]["held"]) == hidden

    await agree("stop", ann, bob)
    await web.settle(ann, page)
    for moves in 4, 5:
        await page.ask("review", moves=moves)
    face_up = [[0, 9, None], [1, 3, "torch"]], 1
    assert (page.frame["view"]["bids"], page.frame["view"]["held"]) == face_up
    assert page.frame["steps"] == [{"facts": [{"kind": "drew", "monster": 1}]}]
