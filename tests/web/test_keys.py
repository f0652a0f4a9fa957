"""A key opens one seat at one table and its rematches, and nothing else."""

import pytest

from delvebot import Command, Left, hookimpl
from tests.core.club import begin_game, open_club
from tests.core.network import words
from tests.web.pages import key_of, open_web

OVER = "This link no longer works"


def got_nothing(page):
    return OVER in page.denial and len(page.received) == 1


async def test_a_link_comes_in_private_and_its_key_reaches_no_group_log_or_table(
    web, network, caplog
):
    caplog.set_level("DEBUG")
    ann, _bob = await begin_game(network, "Ann", "Bob")
    key = await key_of(ann)
    page = await web.open(key)
    await page.act("draw")

    secret = key.partition(".")[2]
    assert page.frame["awaited"]
    assert secret not in str(ann.screen.calls) + caplog.text + "".join(page.received)
    for name in await web.club.redis.keys():
        assert secret.encode() not in (await web.club.redis.dump(name) or b"")


@pytest.mark.parametrize(
    "change",
    [
        lambda key: key[:-1] + ("A" if key[-1] != "A" else "B"),
        lambda key: key[0] + "0" * 10 + key[11:],
        lambda key: key[:11],
        lambda key: key + "\n",
        lambda key: "",
    ],
)
async def test_a_changed_key_gets_nothing(web, change):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
    assert got_nothing(await web.open(change(await key_of(ann))))


async def test_a_key_of_one_table_opens_no_other(web):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
    there, _cyd = await begin_game(web.club.rich, "Ann", "Cyd", group="other")
    key = await key_of(ann)
    other = await web.club.table(there)

    assert got_nothing(await web.open(other.id + key[11:]))
    assert "earlier board" in await (await web.open(key)).act("draw", table=other.id)
    assert not (await web.club.table(there)).moves


async def test_another_seats_key_neither_moves_nor_sees_for_this_one(web):
    ann, bob = await begin_game(web.club.rich, "Ann", "Bob")
    bobs = await web.page_of(bob)
    assert "the turn of Ann" in await bobs.act("draw")
    await ann.type("draw")
    await web.settle(ann, bobs)
    assert "You drew" not in "".join(bobs.received)
    assert not bobs.moves


async def test_an_expired_key_gets_nothing(web):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
    key = await key_of(ann)
    web.club.skipped += 24 * 3600 - 60
    assert (await web.open(key)).frames
    web.club.skipped += 61
    assert got_nothing(await web.open(key))


async def test_a_new_link_cancels_the_old_one_and_closes_its_page(web):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
    old_key = await key_of(ann)
    old = await web.open(old_key)
    new = await web.page_of(ann)

    await old.closed()
    assert OVER in old.denial
    assert got_nothing(await web.open(old_key))
    assert new.frames


@pytest.mark.parametrize("way", ["leave", "kick", "ban"])
async def test_a_key_ends_with_its_seat_even_if_its_player_comes_back(web, way):
    _ann, bob, _cyd = await begin_game(web.club.rich, "Ann", "Bob", "Cyd")
    web.club.rich.admins.add("dee")
    key = await key_of(bob)
    page = await web.open(key)
    if way == "ban":
        await bob.do(Left("banned", bob.chat, bob.user.id))
    elif way == "kick":
        await web.club.rich.person("Dee").type("kick Bob")
    else:
        await bob.type("leave")
    await page.closed()
    await bob.type("join")

    assert OVER in page.denial
    assert got_nothing(await web.open(key))


async def test_a_key_follows_its_table_to_each_rematch_and_to_no_other_game(web, network):
    ann, bob = await begin_game(network, "Ann", "Bob")
    key = await key_of(ann)
    page = await web.open(key)
    for _rematch in range(2):
        await bob.type("stop")
        await ann.type("stop")
        await web.settle(ann, page)
        assert not await page.act("again")
        await web.settle(ann, page)
        assert not await page.act("begin")
    last = await web.settle(ann, page, await web.open(key))
    assert last.phase == "playing"

    await bob.type("stop")
    await ann.type("stop", "new welcome")
    assert (await web.club.table(ann)).id != last.id
    assert (await web.open(key)).frame["table"] == last.id


async def test_someone_banned_after_a_game_cannot_start_its_rematch(web):
    ann, bob = await begin_game(web.club.rich, "Ann", "Bob")
    page = await web.page_of(bob)
    await bob.type("stop")
    await ann.type("stop")
    await web.settle(ann, page)
    web.club.rich.banned.add(("g", bob.user.id))
    assert "banned" in await page.act("again")


@pytest.mark.parametrize("command", ["forgetme", "language hu", "web", "new relay", "join 123"])
async def test_a_page_has_no_command_that_reaches_beyond_its_table(web, command):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
    page = await web.page_of(ann)
    before = await web.club.table(ann), len(ann.in_private.screen.calls)
    assert "earlier board" in await page.act(command)
    assert (await web.club.table(ann), len(ann.in_private.screen.calls)) == before


async def test_an_onlooker_reads_but_cannot_move_or_use_a_command(web):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
    for page in await web.page_of(web.club.rich.person("Dee")), await web.page_of(ann, "web watch"):
        assert not page.moves
        assert (await page.act("rules")).startswith("Welcome to the Dungeon")
        for move in "draw", "stop", "hint", "leave":
            assert "earlier board" in await page.act(move)
    assert not (await web.club.table(ann)).moves


async def test_a_key_opens_nothing_once_the_operator_no_longer_serves_its_chat(web):
    ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
    key = await key_of(ann)
    web.club.bot.environment.config.allowed_chats = frozenset({"another"})
    page = await web.open(key)
    assert (page.denial, page.frames) == ("This bot is private.", [])


async def test_a_refusal_is_in_the_browsers_language(web):
    assert "Ez a link" in (await web.open("wrong", language="hu")).denial


async def test_without_a_site_there_is_no_command_and_no_button(redis_url):
    async with open_club(redis_url) as club:
        ann, _bob = await begin_game(club.rich, "Ann", "Bob")
        await ann.type("web", "help")
        assert "web" not in str(ann.screen.calls).lower()
        assert not await club.redis.keys("*story*")


async def test_another_plugins_command_of_that_name_wins(redis_url):
    class Spider:
        @hookimpl
        def delvebot_commands(self):
            async def spin(_request):
                return "A web is spun."

            return [Command("web", "Spin a web", spin)]

    async with open_web(redis_url, plugins={"spider": Spider()}) as web:
        ann, _bob = await begin_game(web.club.rich, "Ann", "Bob")
        board = ann.screen.board
        await ann.type("web")
        assert ann.screen.last == "A web is spun."
        assert "Web table" not in words(board) + str(board.buttons)
