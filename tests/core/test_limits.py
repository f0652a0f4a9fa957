import pytest

from delvebot import Chat, Moved
from delvebot._setup.config import Config
from tests.core.club import begin_game, open_club


@pytest.mark.parametrize(
    ("chat", "user", "served"),
    [
        ("-100", "7", True),
        ("-200", "7", False),
        ("-200", "42", True),
        ("!r:x", "@ann:example.org", True),
        ("!r:x", "@ann:bad-example.org", False),
        ("!r:x", "@ann:example.org.bad.net", False),
        ("!r:x", "", False),
    ],
)
def test_a_listed_chat_user_or_homeserver_is_served(monkeypatch, chat, user, served):
    monkeypatch.setenv("DELVEBOT_ALLOWED_CHATS", "-100")
    monkeypatch.setenv("DELVEBOT_ALLOWED_USERS", ' "42", *:example.org ')
    assert Config(_env_file=None).lists([chat], user) is served


async def test_an_unlisted_chat_learns_its_id_and_gets_nothing_else(redis_url):
    async with open_club(redis_url, allowed_chats="g") as club:
        await (eve := club.plain.person("Eve", group="h")).type("new", "help", "weather")
        assert eve.screen.texts == [
            "Eve: This bot is private. Its operator can allow the chat h or the user eve."
        ]
        assert not await club.plain.host.allows(eve.in_private.chat, "eve")


async def test_a_listed_chats_players_get_their_secrets_also_after_an_upgrade(redis_url):
    async with open_club(redis_url, allowed_chats="g") as club:
        ann, _bob = await begin_game(club.plain, "Ann", "Bob")
        await ann.do(Moved("upgrade", ann.chat, Chat("plain", "h")))
        await (ann := club.plain.person("Ann", group="h")).type("draw")
        assert await club.plain.host.allows(ann.in_private.chat, "ann")
        await ann.in_private.type("add", "new")
        assert "This bot is private" in ann.in_private.screen.last
        assert len((await club.table(ann)).moves) == 2


async def test_past_the_limit_commands_get_one_notice_and_moves_still_count(redis_url):
    async with open_club(redis_url, commands_a_minute=5) as club:
        ann, _bob = await begin_game(club.plain, "Ann", "Bob")
        await ann.in_private.type(*["help"] * 20)
        assert len(ann.in_private.screen.calls) == 4
        assert "too much at once" in ann.in_private.screen.last
        await ann.type("stop", "pass")
        assert (await club.table(ann)).moves == [(0, "pass")]


async def test_a_person_sits_at_only_so_many_tables(redis_url):
    async with open_club(redis_url, tables_a_user=2) as club:
        first, second, third = (club.rich.person("Ann", group=group) for group in "ghi")
        for ann in (first, second, third):
            await ann.type("new")
        assert "2 tables at once" in third.screen.last
        await first.type("leave")
        await third.type("new")
        assert (await club.table(third)).phase == "lobby"
