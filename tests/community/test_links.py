"""`link` and `unlink`."""

import asyncio

import pytest

from delvebot import Chat, Left, Moved
from tests.community.steps import all_text, link, link_code, play_out, table_of
from tests.community.world import plugins, tables_of
from tests.core.club import open_club


@pytest.fixture
def here(club):
    return club.rich.person("Admin")


@pytest.fixture
def there(club):
    return club.plain.person("Admin")


async def test_a_linked_chat_joins_with_no_code_and_the_game_counts_once(
    club, here, there, endings
):
    await link(here, there)
    ann, eve = club.rich.person("Ann"), club.plain.person("Eve")
    await ann.type("new duel")
    assert "A table has opened in a linked chat" in eve.screen.last
    await eve.type("join")
    await ann.type("begin")
    await play_out(ann, eve)
    assert "🏆" in eve.screen.last
    assert [(ending.chats, ending.linked) for ending in endings] == [((ann.chat,), (eve.chat,))]


async def test_only_admins_link_and_unlink(club, here, there):
    ann, eve = club.rich.person("Ann"), club.plain.person("Eve")
    for person, command in ((ann, "link"), (eve, f"link {await link_code(here)}"), (ann, "unlink")):
        await person.type(command)
        assert "Only an admin" in person.screen.last


async def test_a_code_works_once_and_for_an_hour(club, here, there):
    code = await link_code(here)
    other = club.plain.person("Admin", group="other")
    await asyncio.gather(there.type(f"link {code.lower()}"), other.type(f"link {code}"))
    assert sorted("Linked!" in person.screen.last for person in (there, other)) == [False, True]
    late = club.plain.person("Admin", group="late")
    code = await link_code(here)
    await club.wait(3601)
    await late.type(f"link {code}")
    assert "too old" in late.screen.last


async def test_after_unlink_a_chat_hears_nothing_and_a_shared_game_ends(club, here, there, endings):
    await link(here, there)
    ann, eve = club.rich.person("Ann"), club.plain.person("Eve")
    await ann.type("new duel")
    await eve.type("join")
    await ann.type("begin")
    await there.type("unlink")
    assert "has unlinked" in all_text(here)
    await play_out(ann, eve)
    assert [(ending.chats, ending.linked) for ending in endings] == [((ann.chat,), ())]
    calls = len(eve.screen.calls)
    await ann.type("side duel")
    assert len(eve.screen.calls) == calls


async def test_a_link_follows_an_upgrade(club, here, there):
    await link(here, there)
    await here.do(Moved("upgrade", here.chat, Chat("rich", "super")))
    await club.plain.person("Eve").type("new duel")
    assert "linked chat" in club.rich.person("Ann", group="super").screen.last


async def test_a_ban_holds_through_a_linked_chat(club, here):
    await link(here, club.rich.person("Admin", group="other"))
    ann, bob = club.rich.person("Ann"), club.rich.person("Bob", group="other")
    await ann.type("new duel")
    tag = (await table_of(club, ann)).tag
    await bob.type(f"watch {tag}", f"join {tag}")
    club.rich.banned.add(("g", "bob"))
    await here.do(Left("ban", here.chat, "bob"))
    await bob.type(f"join {tag}")
    (table,) = await tables_of(club)
    assert ([seat.name for seat in table.seats], table.private_boards) == (["Ann"], [])


async def test_a_chat_that_the_operator_no_longer_allows_hears_nothing(redis_url):
    async with open_club(redis_url, plugins=plugins([])) as club:
        club.rich.admins.add("admin")
        other = club.rich.person("Admin", group="other")
        await link(club.rich.person("Admin"), other)
        club.settings = {"allowed_chats": "g"}
        await club.start()
        calls = len(other.screen.calls)
        await club.rich.person("Ann").type("new duel")
        assert len(await tables_of(club)) == 1
        assert len(other.screen.calls) == calls
