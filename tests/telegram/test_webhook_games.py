"""The real `delvebot run` in webhook mode, with a real Redis."""

import asyncio

import pytest

from tests.servers import free_port
from tests.telegram.party import playing


@pytest.fixture
def start(start_bot, telegram):
    def start(**settings):
        usual = {"telegram_token": telegram.token, "telegram_api_url": telegram.url}
        return start_bot(**usual, pacing="off", **settings)

    return start


@pytest.fixture
def start_replica(start, telegram):
    def start_replica():
        port, replicas = free_port(), telegram.webhook.replicas
        replicas.append(f"http://127.0.0.1:{port}/telegram")
        return start(telegram_webhook_url=replicas[0], telegram_webhook_listen=port)

    return start_replica


@pytest.mark.parametrize("processes", [1, 2])
async def test_a_whole_game_by_webhook(start_replica, telegram, ann, bob, processes):
    bots = await asyncio.gather(*(start_replica().ready() for _ in range(processes)))
    party = await playing(telegram, [ann, bob], computers=1)
    ending = await party.play_out()

    assert [post for post in party.group.history if "🏆" in post.text] == [ending]
    assert all("You drew" in popup.text for label, popup in party.popups if "Draw" in label)
    assert all(telegram.webhook.responses[url, 200] for url in telegram.webhook.replicas)
    assert telegram.calls["getupdates"] == 0
    assert telegram.refusals == []
    assert not any("Traceback" in bot.log for bot in bots)


async def test_a_game_goes_on_when_one_of_two_processes_stops(start_replica, telegram, ann, bob):
    first, _second = await asyncio.gather(start_replica().ready(), start_replica().ready())
    party = await playing(telegram, [ann, bob])
    await party.play_until("Add")
    first.process.terminate()

    assert await party.play_out()
    assert await first.exit_code() == 0
    assert "Traceback" not in first.log


@pytest.mark.slow
async def test_a_game_goes_on_from_webhook_to_polling(start, start_replica, telegram, ann, bob):
    bot = await start_replica().ready()
    party = await playing(telegram, [ann, bob])
    await party.play_until("Add")
    bot.process.terminate()
    await bot.exit_code()
    await start().ready()

    assert await party.play_out()
    assert telegram.updates.webhook is None
