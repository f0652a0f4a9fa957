"""The real program, watched as an operator would."""

import asyncio
import json
import socket

import aiohttp
import pytest

from tests.servers import RedisServer, free_port
from tests.telegram.party import Party
from tests.telegram.standin import StandIn
from tests.waiting import patiently


@pytest.fixture
async def telegram():
    async with StandIn() as standin:
        yield standin


@pytest.fixture
def start(start_bot, telegram):
    usual = {"telegram_token": telegram.token, "telegram_api_url": telegram.url, "pacing": "off"}
    return lambda **settings: start_bot(**usual | settings)


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/{path}") as response:
        return response.status, await response.text()


async def test_metrics_count_a_game_and_the_log_is_json_up_to_a_clean_stop(start, telegram):
    bot = await start(monitor=(port := free_port()), log_format="JSON").ready()
    ann = telegram.person("Ann")
    party = Party(telegram.group(ann), [ann])
    await party.sit_down(1)
    telegram.faults.refuse("editMessageText", 429, retry_after=1)
    await party.begin()
    await party.play_out()

    lines = (await get(port, "metrics"))[1].splitlines()
    figures = {name: float(n) for name, n in (x.rsplit(" ", 1) for x in lines if x[0] != "#")}
    assert figures['delvebot_moves_total{game="welcome"}'] > party.moves
    assert figures['delvebot_input_seconds_count{network="telegram"}'] > party.moves
    assert figures['delvebot_messages_total{network="telegram",result="rate_limited"}'] == 1
    assert figures['delvebot_leading{network="telegram"}'] == 1
    assert 'delvebot_backlog_chats{network="telegram"}' in figures

    bot.process.terminate()
    assert await bot.exit_code() == 0
    log = [json.loads(line) for line in bot.log.splitlines()]
    assert {"message": "Leading telegram.", "network": "telegram"}.items() <= log[1].items()
    assert log[-1]["message"] == "Stopped."


async def test_without_redis_the_bot_is_not_ready(start, tmp_path):
    async def until(status):
        answer = None
        async with patiently(f"{status} from /readyz", lambda: answer):
            while (answer := await get(port, "readyz"))[0] != status:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        return answer[1]

    redis = RedisServer(tmp_path)
    try:
        await start(monitor=(port := free_port()), redis_url=redis.url).ready()
        await until(200)
        redis.kill()
        assert await until(503) == "no Redis: it cannot be reached\n"
        redis.start()
        await until(200)
    finally:
        redis.kill()


async def test_a_wrong_or_taken_address_gives_one_line(start):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for address in ("everywhere", taken.getsockname()[1]):
            bot = start(monitor=address)
            assert await bot.exit_code() == 1
            [line] = bot.log.splitlines()
            assert "DELVEBOT_MONITOR" in line
