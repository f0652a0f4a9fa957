"""The home screen's lists and tiles, over the socket."""

import re
import time
from random import Random

import pytest

from delvebot._model.seconds import DAY, HOUR
from tests.club.conftest import PLUGINS
from tests.core.club import begin_game
from tests.web.pages import open_web, plain, replied


@pytest.fixture
async def web(redis_url):
    async with open_web(redis_url, plugins=PLUGINS, random=Random(0)) as web:
        yield web


def moves_in(answer):
    places = answer.get("trail", {}).get("places", ())
    choices = [place["choice"] for place in places if "choice" in place]
    choices += [choice for reply in answer["replies"] for choice in reply.get("choices", ())]
    return [choice["move"] for choice in choices]


async def heard(person):
    await person.network.host.settle()
    return "\n".join(person.screen.texts)


async def test_a_table_that_waits_comes_first_and_one_that_ends_is_past(web):
    (ann,) = await begin_game(web.club.rich, "Ann", game="relay")
    page = await web.page_of(ann)
    game = page.frame["table"]
    lobby = (await page.command("new welcome"))["table"]

    home = await page.home()
    listed = [(each["table"], "waits" in each) for each in home["tables"]]
    assert listed == [(game, True), (lobby, False)]
    assert "your move" in plain(home["tables"][0]["status"])

    await ann.type("run", "run", "run")
    home = await page.home(home["chat"])
    assert [each["table"] for each in home["tables"]] == [lobby]
    assert [(each["table"], each["won"]) for each in home["past"]] == [(game, True)]


async def test_a_new_game_is_announced_and_listed_for_the_others(web):
    ann, bob = web.club.rich.person("Ann"), web.club.rich.person("Bob")
    anns, bobs = await web.page_of(ann), await web.page_of(bob)
    home = await bobs.home()
    assert home["others"] == []

    table = (await anns.command("new welcome"))["table"]

    assert "Welcome to the Dungeon" in await heard(ann)
    (listed,) = (await bobs.home(home["chat"]))["others"]
    assert (listed["table"], listed["players"]) == (table, ["Ann"])


async def test_groups_have_their_titles_and_a_refresh_asks_the_network_nothing(web):
    asked = []

    async def title_of(chat):
        asked.append(chat.id)
        return {"g": "<b>Knights\n\u202e& co"}[chat.id]

    async def is_banned(chat, _user):
        asked.append(chat.id)
        return False

    network = web.club.rich
    network.title_of, network.is_banned = title_of, is_banned
    await network.person("Ann", group="nameless").type("web")
    await web.club.wait(1)
    page = await web.page_of(network.person("Ann"))

    home = await page.home()
    titles = [chat["title"] for chat in home["chats"]]
    assert titles == ["Just me", "<b>Knights & co", "Rich group"]
    asked.clear()
    assert await page.home(home["chat"]) == home
    assert asked == []


async def test_every_tile_answers_and_the_group_hears_nothing_of_a_look(web):
    ann = web.club.rich.person("Ann")
    page = await web.page_of(ann)
    home = await page.home()
    before = await heard(ann)

    tiles = [tile["move"] for tile in home["tiles"]]
    assert tiles == ["daily", "campaign", "tournament", "stats", "top"]
    for chat in home["chats"]:
        for move in tiles:
            assert len(replied(await page.command(move, chat=chat["id"]))) > 40
    assert await heard(ann) == before


@pytest.mark.parametrize("tile", ["daily", "campaign"])
async def test_a_tile_leads_to_its_table(web, tile):
    page = await web.page_of(web.club.rich.person("Ann"))
    play = moves_in(await page.command(tile))[0]

    assert await page.enter((await page.command(play))["table"])
    assert page.info["game"] == "super-fantasy"
    assert tile in page.info["title"].lower()


async def test_a_tournament_is_opened_and_joined_and_the_group_has_its_card(web):
    ann, bob = web.club.rich.person("Ann"), web.club.rich.person("Bob")
    anns, bobs = await web.page_of(ann), await web.page_of(bob)
    await ann.type("language en")
    assert "Magyar" in replied(await anns.command("language hu")).title()
    assert (await anns.home())["language"] == "hu"

    opening, _later = moves_in(await anns.command("tournament"))
    assert moves_in(await anns.command(opening)) == ["tournament leave", "tournament stop"]
    assert "Entered (1): Ann" in await heard(ann)

    (join,) = moves_in(await bobs.command("tournament"))
    joined = await bobs.command(join)
    assert "You are in" in replied(joined)
    assert moves_in(joined) == ["tournament leave"]
    await web.club.wait(3)
    assert (await heard(ann)).count("Entered") == 1
    assert "Entered (2): Ann, Bob" in await heard(ann)

    (confirm,) = moves_in(await anns.command("tournament stop"))
    assert replied(await anns.command(confirm))
    assert "called off" in await heard(ann)
    assert moves_in(await bobs.command(join)) == [opening, _later]


@pytest.mark.parametrize("language", ["en", "es", "hu"])
async def test_a_tournament_is_scheduled_by_taps_in_its_groups_time(web, language):
    web.club.skipped = (5 * DAY + 9.5 * HOUR - time.time()) % (7 * DAY)  # A Tuesday morning.
    ann = web.club.rich.person("Ann")
    web.club.rich.admins.add("ann")
    await ann.type("settings timezone=Madrid", f"language {language}")
    page = await web.page_of(ann)
    before = await heard(ann)

    _now, later = moves_in(await page.command("tournament"))
    [question] = (await page.command(later))["replies"]
    assert len(question["choices"]) == 6
    assert await heard(ann) == before

    tomorrow = question["choices"][3]
    assert re.search(r"(8|20):00.*Madrid", tomorrow["label"])
    assert tomorrow["label"] in replied(await page.command(tomorrow["move"]))
    assert tomorrow["label"] in await heard(ann)


@pytest.mark.parametrize("has_played", [False, True])
@pytest.mark.parametrize("chat", [0, 1], ids=["alone", "in a group"])
async def test_no_tile_or_button_leads_to_a_command_to_type(web, chat, has_played):
    ann = web.club.rich.person("Ann")
    if has_played:
        (ann,) = await begin_game(web.club.rich, "Ann", game="relay")
        await ann.type("run", "run", "run")
    page = await web.page_of(ann)
    home = await page.home()
    followed = set()

    async def follow(move):
        followed.add(move)
        await web.club.wait(10)  # A person's commands are limited.
        answer = await page.command(move, chat=home["chats"][chat]["id"])
        assert "earlier board" not in replied(answer), move
        for reply in answer.get("replies", ()):
            assert [text for text, style in reply["words"] if style == "code"] == [], move
        for each in moves_in(answer):
            if each not in followed:
                await follow(each)

    for tile in home["tiles"]:
        await follow(tile["move"])
    assert {"daily week", "campaign play"} < followed
    assert ("tournament stop" in followed) == bool(chat)


async def test_the_daily_says_what_leaving_costs_and_what_is_left(web):
    page = await web.page_of(web.club.rich.person("Ann"))
    assert await page.enter((await page.command("daily play"))["table"])
    (leave,) = (offer for offer in page.info["offers"] if offer["move"] == "leave")
    assert "only try" in leave["warning"]

    await page.act("leave")
    await web.club.wait(1)
    after = await page.command("daily")
    assert "A new dungeon comes at your midnight.\nYour result: gave up" in replied(after)
    assert "to_copy" not in after["replies"][0]
    assert moves_in(after) == ["daily practice", "daily week"]
