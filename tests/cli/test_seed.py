"""A seed repeats a game of the real program."""

import asyncio
import json
import os
import shlex
import subprocess
import sys

import pytest

from tests.bot_process import delvebot
from tests.seed import SEED
from tests.telegram.party import playing
from tests.telegram.standin import StandIn


@pytest.mark.slow
async def test_a_seed_gives_the_same_record_twice_and_another_seed_another(tmp_path, redis_url):
    def record(name, seed):
        (folder := tmp_path / name).mkdir()
        typed = "\n".join(["addbot", "begin", *["1"] * 170, "export"])
        delvebot(folder, "play", "welcome", stdin=typed, seed=seed, redis_url=redis_url)
        (saved,) = folder.glob("*.json")
        return json.loads(saved.read_text())

    seeds = {"first": SEED, "again": SEED, "other": SEED + 1}
    first, again, other = await asyncio.gather(
        *(asyncio.to_thread(record, name, seed) for name, seed in seeds.items())
    )

    assert first == again
    assert first["chance"] != other["chance"]


@pytest.mark.slow
async def test_a_restart_changes_no_luck_and_no_choice(start_bot, redis_server):
    async def record(*, restart):
        with redis_server.client() as client:
            client.flushall()
        async with StandIn() as telegram:
            settings = {"telegram_token": telegram.token, "telegram_api_url": telegram.url}
            bot = await start_bot(**settings, pacing="off").ready()
            ann = telegram.person("Ann")
            party = await playing(telegram, [ann], computers=1)
            await party.next_board()
            if restart:
                bot.process.terminate()
                await bot.exit_code()
                bot = await start_bot(**settings, pacing="off").ready()
            await party.play_out()
            ann.command(group := party.group, "export")
            sent = await group.until(lambda: group.newest(lambda post: post.document))
            bot.kill()
            return json.loads(sent.document.data)

    assert await record(restart=False) == await record(restart=True)


def test_a_failing_test_prints_the_command_that_repeats_it(tmp_path, pytestconfig):
    (tmp_path / "test_luck.py").write_text(
        "import pytest\n"
        "from tests.seed import SEED\n"
        "@pytest.mark.parametrize('name', ['two words'])\n"
        "def test_it(name): raise AssertionError(f'Rolled {SEED}.')\n"
    )
    variables = {"PYTHONPATH": str(pytestconfig.rootpath), "PYTEST_PLUGINS": "tests.conftest"}
    variables |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "TEST_SEED": "random"}

    def output_of(command):
        how = {"cwd": tmp_path, "env": os.environ | variables, "capture_output": True, "text": True}
        return subprocess.run(command, shell=True, check=False, **how).stdout

    first = output_of(shlex.join([sys.executable, "-m", "pytest"]))
    (command,) = [line for line in first.splitlines() if line.startswith("TEST_SEED=")]
    seed = command.split()[0].removeprefix("TEST_SEED=")

    assert f"Rolled {seed}." in first
    assert f"Rolled {seed}." in output_of(command)
