"""Today's code works with the lowest version of each dependency that pyproject.toml allows."""

import asyncio
import fcntl
import re
import shutil
import sys
import tomllib
from pathlib import Path

import aiohttp
import pytest
from packaging.requirements import Requirement

from tests import bot_process
from tests.deploy.test_installs import run, tap_along
from tests.matrix.device import ENCRYPTED, Device
from tests.matrix.people import Person
from tests.matrix.synapse import LIFTED_LIMITS, Synapse
from tests.servers import free_port
from tests.telegram.party import playing
from tests.telegram.standin import StandIn
from tests.telegram.standin.webhook import SECRET_HEADER
from tests.terminal.pty_chat import PtyChat
from tests.waiting import TICK, patiently

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
HOME = ROOT / ".tools" / "lowest-versions"
PIP = [sys.executable, "-m", "pip", "--python", HOME]


def lowest_pins():
    config = tomllib.loads((ROOT / "pyproject.toml").read_text())
    project = config["project"]
    lines = project["dependencies"] + project["optional-dependencies"]["testing"]
    for requirement in map(Requirement, lines + config["build-system"]["requires"]):
        bounds = [bound.version for bound in requirement.specifier if bound.operator == ">="]
        assert len(bounds) == 1, f"{requirement} needs a lower bound."
        requirement.specifier &= f"=={bounds[0]}"
        yield str(requirement)


@pytest.fixture(scope="module")
def installed():
    """The dependencies are kept from run to run, and delvebot is built anew."""
    pins, stamp = list(lowest_pins()), HOME / "installed"
    wanted = "\n".join([sys.version, *pins])
    HOME.parent.mkdir(exist_ok=True)
    with HOME.with_suffix(".lock").open("w") as lock, pytest.MonkeyPatch.context() as patch:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Another run would replace the code under this one.
        patch.delenv("PYTHONPATH", raising=False)
        if not stamp.exists() or stamp.read_text() != wanted:
            run(sys.executable, "-m", "venv", "--clear", "--without-pip", HOME)
            run(*PIP, "install", *pins)
            stamp.write_text(wanted)
        run(*PIP, "install", "--force-reinstall", "--no-deps", "--no-build-isolation", ROOT)
        patch.setattr(bot_process, "DELVEBOT", str(HOME / "bin/delvebot"))
        yield


@pytest.fixture
async def telegram():
    async with StandIn() as standin:
        yield standin
    assert standin.refusals == []


@pytest.fixture
def start(installed, start_bot, telegram):
    usual = {"telegram_token": telegram.token, "telegram_api_url": telegram.url, "pacing": "off"}
    return lambda **settings: start_bot(**usual | settings).ready()


async def play_a_rated_game(bot, telegram):
    people = [telegram.person("Ann"), telegram.person("Bob")]
    party = await playing(telegram, people)  # With no computer, whose win would be unrated.
    await party.play_out()
    async with patiently("the game to be rated"):  # That follows the ending, without a message.
        while not party.group.newest(lambda post: "🥇" in post.text):
            people[0].command(party.group, "top")
            await asyncio.sleep(TICK)
    await stop(bot)


async def stop(bot):
    bot.process.terminate()
    assert await bot.exit_code() == 0
    assert "Traceback" not in bot.log


async def test_a_whole_game_on_a_real_redis(start, telegram):
    await play_a_rated_game(await start(), telegram)


async def test_a_whole_game_on_the_private_redis(start, telegram):
    bot = await start(redis_url="")
    try:
        assert "a private Redis" in bot.log
        await play_a_rated_game(bot, telegram)
    finally:  # A kill would leave its Redis running.
        bot.process.terminate()
        await bot.exit_code()


async def test_a_whole_game_with_no_redis_server(start, telegram, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    bot = await start(redis_url="")

    assert "the embedded store" in bot.log
    await play_a_rated_game(bot, telegram)


async def test_pictures_are_drawn_and_counted_behind_a_webhook(start, telegram):
    webhook, monitor = free_port(), free_port()
    bot = await start(
        telegram_webhook_url=f"http://127.0.0.1:{webhook}/telegram",
        telegram_webhook_listen=webhook,
        monitor=monitor,
    )

    boards = await tap_along(telegram, "hu", "super-fantasy mission=pantry", moves=4)

    assert any("A nagy kolbászrablás" in board.text for board in boards)
    assert boards[-1].photo.data.startswith(b"\x89PNG")
    async with aiohttp.request("GET", f"http://127.0.0.1:{monitor}/metrics") as response:
        assert 'delvebot_moves_total{game="super-fantasy"}' in await response.text()
    await stop(bot)


async def test_broken_json_is_refused(start, telegram):
    """The bot catches it as a ValueError, which msgspec's errors have not always been."""
    url = f"http://127.0.0.1:{(port := free_port())}"
    bot = await start(telegram_webhook_url=url, telegram_webhook_listen=port)
    assert await telegram.group(telegram.person("Ann")).board("Play")

    secret = {SECRET_HEADER: telegram.webhook.secret}
    async with aiohttp.request("POST", url, data="{", headers=secret) as response:
        assert response.status == 400
    await stop(bot)


def test_a_card_is_drawn_in_a_terminal_with_settings_from_a_file(installed, redis_url, tmp_path):
    (tmp_path / ".env").write_text(f"DELVEBOT_REDIS_URL='{redis_url}'\n")
    chat = PtyChat(tmp_path, "welcome")
    try:
        chat.prompt()
        chat.say("join Anna", "begin")
        chat.enter("draw")
        chat.expect("then press Enter")
        chat.press("\r")
        chat.expect("You drew")
    finally:
        chat.kill()

    assert not (tmp_path / "data/redis").exists()


@pytest.fixture
async def matrix(tmp_path_factory):
    """The bot's account, and Ann's encrypting client."""
    synapse = Synapse(tmp_path_factory.mktemp("synapse"), **LIFTED_LIMITS)
    try:
        async with aiohttp.ClientSession() as http:
            phone = Device(await Person(http, synapse.url, "Ann").register())
            yield await Person(http, synapse.url, "Delve").register(), await phone.sign_in()
            await phone.client.close()
    finally:
        synapse.kill()


async def test_an_encrypted_exchange_on_matrix(installed, start_bot, matrix):
    account, phone = matrix
    ann, read = phone.person, {}
    bot = await start_bot(**account.settings).ready()
    room = await ann.create_room(account, initial_state=ENCRYPTED)

    def unread():
        events = [event.raw for event in ann.timelines[room] if event.id not in read]
        return [e for e in events if (e["sender"], e["type"]) == (account.id, "m.room.encrypted")]

    async def hear(text):
        while not any(text in content.get("body", "") for content in read.values()):
            for raw in await ann.until(unread, f"an encrypted message with {text!r}"):
                read[raw["event_id"]] = await phone.decrypt(room, raw)

    await hear("!new")
    await phone.say(room, "!new welcome")
    await hear("Seats taken: 1")
    await stop(bot)


def test_the_conformance_suites_pass_with_the_testing_extra(installed, tmp_path):
    shutil.copy(ROOT / "tests/kit/test_game_suite.py", tmp_path / "test_game.py")
    shutil.copy(ROOT / "tests/terminal/test_conformance.py", tmp_path / "test_transport.py")
    suites = ["test_game.py::TestWelcome", "test_transport.py::TestTerminal"]

    report = run(HOME / "bin/pytest", "-v", "--asyncio-mode=auto", *suites, cwd=tmp_path)

    assert all(re.search(rf"^{suite}::\S+ PASSED", report, re.MULTILINE) for suite in suites)
