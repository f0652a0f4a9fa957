"""What one player's window does to the others: leaving, a rematch, and talk."""

from random import Random

import pytest

from delvebot import Left
from delvebot._model.table import MISSES_UNTIL_AWAY
from tests.club.conftest import PLUGINS
from tests.core.club import begin_game
from tests.web.pages import open_web, plain, second_process


async def leave(web, person, page):
    """Gives the warning, and the table afterwards."""
    await web.settle(person, page)
    warning = page.offers["leave"]["warning"]
    assert not await page.act("leave")
    return warning, await web.settle(person, page)


async def test_leaving_hands_the_seat_to_a_computer_and_the_last_to_leave_wins(web, network):
    ann, bob = await begin_game(network, "Ann", "Bob")
    anns, bobs = await web.page_of(ann), await web.page_of(bob)
    warning, table = await leave(web, bob, bobs)
    assert "A computer takes your seat" in warning
    assert (table.phase, table.seats[1].level) == ("playing", "normal")
    assert (bobs.frame.get("seat"), next(iter(bobs.offers))) == (None, f"join {table.tag}")

    warning, table = await leave(web, ann, anns)
    assert "as your win" in warning
    assert anns.info["result"]["winners"] == [0]


async def test_leaving_computers_ends_the_game_with_no_result(web):
    (ann,) = await begin_game(web.club.rich, "Ann", bots=["easy"])
    warning, table = await leave(web, ann, await web.page_of(ann))
    assert ("no result" in warning, table.phase) == (True, "stopped")


async def test_the_warning_changes_when_an_absent_player_leaves(web):
    ann, bob = await begin_game(web.club.rich, "Ann", "Bob")

    async def mark_away(session):
        session.table.seats[1].missed = MISSES_UNTIL_AWAY
        session.table.seats[1].level = "normal"

    await web.club.bot.sweeper._service.change((await web.club.table(ann)).id, mark_away)
    page = await web.page_of(ann)
    assert "A computer takes your seat" in page.offers["leave"]["warning"]
    await bob.do(Left("left", bob.chat, bob.user.id))
    warning, table = await leave(web, ann, page)
    assert ("as your win" in warning, table.forfeit_winners) == (True, [0])


async def test_leaving_the_daily_says_that_it_is_given_up(redis_url):
    async with open_web(redis_url, plugins=PLUGINS, random=Random(0)) as web:
        page = await web.page_of(web.club.rich.person("Ann"))
        await page.enter((await page.command("daily play"))["table"])
        assert "give this game up" in page.offers["leave"]["warning"]
        await page.act("leave")
        await web.club.wait(1)
        assert "gave up" in str(await page.command("daily"))


async def test_a_rematch_takes_nobodys_result_away(web, network):
    ann, bob = await begin_game(network, "Ann", "Bob")
    async with second_process(web) as other:
        anns, bobs = await web.page_of(ann), await other.page_of(bob)
        await anns.act("resign")
        old = await web.settle(ann, anns, bobs)
        verdict = bobs.info["result"]["verdict"]
        rematch = (await anns.answer_to("again"))["table"]
        await bobs.until(lambda: bobs.info["result"].get("rematch") == rematch)
        assert await anns.enter(rematch)
        await anns.act("begin")
        await web.settle(ann, anns)

        assert (bobs.frame["table"], bobs.info["result"]["verdict"]) == (old.id, verdict)
        assert "again" not in bobs.offers
        assert "bob" in ann.screen.mentions
        assert await bobs.enter(rematch)
        assert (bobs.info["phase"], bobs.frame["seat"]) == ("playing", 1)


def talk(page):
    said = (passage for passage in page.passages if passage["kind"] == "talk")
    return [(passage["seat"], plain(passage["words"])) for passage in said]


async def test_talk_goes_between_windows_and_chats(web, network):
    ann, bob = await begin_game(network, "Ann", "Bob")
    async with second_process(web) as other:
        pages = await web.page_of(bob), await other.page_of(ann, "web watch")
        assert [page.info.get("talk") for page in pages] == [True, None]
        assert not await pages[0].act("say <b>hurry</b>")
        await web.settle(ann)
        assert "💬 Bob: <b>hurry</b>" in "".join(ann.screen.texts)

        await ann.type("say no")
        for page in pages:
            await page.until(lambda page=page: len(talk(page)) == 2)
            assert talk(page) == [(1, "💬 Bob: <b>hurry</b>"), (0, "💬 Ann: no")]


@pytest.mark.usefixtures("no_rate_limit")
async def test_talk_is_freer_while_everyone_is_in_a_window(web):
    ann, bob = await begin_game(web.club.rich, "Ann", "Bob")
    page = await web.page_of(ann)
    refused = [bool(await page.act(f"say early {number}")) for number in range(4)]
    assert refused == [False, False, False, True]

    other = await web.page_of(bob)
    refused = [bool(await page.act(f"say late {number}")) for number in range(28)]
    assert refused == [False] * 27 + [True]
    await other.until(lambda: len(talk(other)) == 30)
    await ann.type("draw", "add")
    assert "early 2" in "".join(ann.screen.texts)
    assert "late" not in "".join(ann.screen.texts).replace("Plate", "")


@pytest.mark.parametrize("line", ["🤦\u200d♀️", "ça va\u00a0?"])
async def test_talk_may_be_typed_as_phones_type_it(web, line):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
    page = await web.page_of(ann)
    assert not await page.act(f"say {line}")
    await page.until(lambda: talk(page))
    assert line[0] in talk(page)[0][1]
