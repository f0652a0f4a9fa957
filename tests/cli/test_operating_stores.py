"""The operator's commands beside the real program, on each kind of store."""

import asyncio

import pytest

from tests.bot_process import delvebot
from tests.servers import Cluster, Sentinels
from tests.telegram.party import playing
from tests.telegram.standin import StandIn

SLOW = ["redis", "private", "sentinel", "cluster"]


@pytest.fixture(params=["embedded", *(pytest.param(kind, marks=pytest.mark.slow) for kind in SLOW)])
def store(request, tmp_path, redis_url, monkeypatch):
    """Its address, and the words by which the commands name it."""
    match request.param:
        case "embedded":
            monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
            yield "", "the embedded store"
        case "private":
            yield "", "a private Redis"
        case "redis":
            yield redis_url, "Redis at"
        case kind:
            servers = (Sentinels if kind == "sentinel" else Cluster)(tmp_path, replicas=1)
            yield servers.url, kind.title()
            servers.kill()


async def test_listing_barring_and_announcing_beside_a_running_bot(store, start_bot, tmp_path):
    url, store_name = store

    async def run(*words):
        result = await asyncio.to_thread(delvebot, tmp_path, *words, redis_url=url)
        assert result.returncode == 0, result.stderr
        assert store_name in result.stderr
        return result.stdout

    async with StandIn() as telegram:
        bot = start_bot(
            redis_url=url,
            telegram_token=telegram.token,
            telegram_api_url=telegram.url,
            pacing="off",
        )
        try:
            await bot.ready()
            ann, bob = map(telegram.person, ["Ann", "Bob"])
            group = (await playing(telegram, [ann, bob])).group
            await group.board("My cards")

            assert f'telegram:{bob.id} "Bob"' in await run("tables")
            assert f"telegram:{group.id} " in await run("chats")

            assert "given up now" in await run("bar", bob.id)
            await group.message("Bob was removed")
            bob.command(bob.private, "new")
            await bob.private.message("barred you")

            assert (
                await run("announce", "Back at <6>")
                == "Telling 1 chat.\nIt has gone out, to each chat that lets the bot write.\n"
            )
            assert sum("Maintenance: Back at <6>" in post.text for post in group.history) == 1
        finally:
            bot.process.terminate()  # A kill would leave the private Redis running.
        assert await bot.exit_code() == 0
