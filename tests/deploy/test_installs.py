"""Each way to install delvebot, outside the checkout, gives a bot that plays."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from tests import bot_process
from tests.deploy.survival import Survival
from tests.telegram.standin import StandIn
from tests.web.browser import chromium
from tests.web.deployment import play_welcome, web_settings

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
PROJECT = ["pyproject.toml", "constraints.txt", "README.md", "LICENSE", ".gitignore"]
PROJECT += ["core", "examples", "missions", "plugins", "transports"]
LITTER = [".env", ".tools/bin/tool", ".venv/bin/python", "backup.rdb", "missions/mine.toml"]
WARRIOR = {"en": "Warrior", "es": "Guerrero", "hu": "Harcos"}
PANTRY = {"en": "The Pantry Job", "es": "Golpe a la despensa", "hu": "A nagy kolbászrablás"}
PIP = [sys.executable, "-m", "pip"]


def run(*command, cwd=None, **variables):
    env = os.environ | {"PIP_NO_COMPILE": "0"} | variables  # To pip, 0 means "do not compile".
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def link_packages(source, target):
    shutil.copytree(source / "lib", target / "lib", copy_function=os.link, dirs_exist_ok=True)


def commit_all(folder):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *command, cwd=folder)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A repository of today's files, with what gathers around them in use."""
    folder = tmp_path_factory.mktemp("checkout")
    for name in PROJECT:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    commit_all(folder)
    for name in LITTER:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("private")
    return folder


@pytest.fixture(scope="module")
def sources(checkout, tmp_path_factory):
    tools, built = tmp_path_factory.mktemp("tools"), tmp_path_factory.mktemp("built")
    run(*PIP, "install", "--target", tools, "hatchling")
    run(sys.executable, "-m", "hatchling", "build", "-d", built, cwd=checkout, PYTHONPATH=tools)
    [wheel], [sdist] = built.glob("*.whl"), built.glob("*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{checkout.as_uri()}"}


@pytest.fixture(scope="module")
def image(checkout, dependencies, tmp_path_factory):
    """What the Dockerfile's install line makes, with one plugin as a folder and one as a URL."""
    folder = tmp_path_factory.mktemp("image")
    link_packages(dependencies, folder / "venv")
    shutil.copytree(checkout / "examples/delvebot-irc", folder / "irc")
    commit_all(folder / "irc")
    dockerfile = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
    [line] = re.findall(r"^RUN (.* pip .*)", dockerfile, re.MULTILINE)
    run(
        *("sh", "-c", line.replace("/opt/delvebot", str(folder / "venv"))),
        cwd=checkout,
        PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        DELVEBOT_EXTRA_PLUGINS=f"./examples/delvebot-pig git+{(folder / 'irc').as_uri()}",
    )
    return folder / "venv"


@pytest.fixture(scope="module")
def dependencies(sources, tmp_path_factory):
    """An environment with only what the wheel asks for. Fetching that takes most of the time."""
    folder = tmp_path_factory.mktemp("dependencies")
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    run(*PIP, "--python", folder, "install", "-c", ROOT / "constraints.txt", sources["wheel"])
    run(*PIP, "--python", folder, "uninstall", "--yes", "delvebot")
    return folder


@pytest.fixture(params=["wheel", "sdist", "git"])
def installed(request, sources, dependencies, tmp_path, monkeypatch):
    folder = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    link_packages(dependencies, folder)
    run(*PIP, "--python", folder, "install", sources[request.param], cwd=tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setattr(bot_process, "DELVEBOT", str(folder / "bin/delvebot"))


async def tap_along(telegram, language, game, moves):
    """Two people take each board's first move. Gives the boards."""
    people = [telegram.person(name) for name in ("Ann", "Bob")]
    group = telegram.group(people[0])
    for person, words in zip(
        (0, 0, 1), (f"language {language}", f"new {game}", "join"), strict=True
    ):
        people[person].command(group, words)
    boards = [await group.message("Bob")]
    people[0].command(group, "begin")

    def next_board():
        board = group.newest(lambda post: post.keys)
        return board and board.keyboard != boards[-1].keyboard and board

    for _move in range(moves):
        boards.append(board := await group.until(next_board))
        move = next(key.data for key in board.keys if ":page " not in key.data)
        for person in people:  # The one whose turn it is not is refused.
            await person.press(group, board, move)
    return [*boards[1:], await group.until(next_board)]


async def test_both_games_are_played_with_pictures_in_every_language(installed, start_bot):
    async with StandIn() as telegram:
        settings = {"telegram_token": telegram.token, "telegram_api_url": telegram.url}
        bot = await start_bot(**settings, pacing="off").ready()
        for language, warrior in WARRIOR.items():
            bidding, mission = await asyncio.gather(
                tap_along(telegram, language, "welcome adventurer=warrior", moves=3),
                tap_along(telegram, language, "super-fantasy mission=pantry", moves=4),
            )

            assert all(warrior in board.text for board in bidding)
            assert any(PANTRY[language] in board.text for board in mission)
            assert mission[-1].photo.data.startswith(b"\x89PNG")
        bot.kill()

    assert telegram.refusals == []
    assert "Traceback" not in bot.log


@pytest.mark.parametrize("installed", ["wheel"], indirect=True)
async def test_the_web_table_is_played_in_a_browser(installed, start_bot):
    async with StandIn() as telegram, chromium() as browser:
        await start_bot(**web_settings(telegram)).ready()
        assert "🏆" in await play_welcome(browser, telegram)


@pytest.mark.parametrize("installed", ["wheel"], indirect=True)
async def test_with_no_redis_a_game_a_rating_and_a_campaign_survive_kill_9_and_a_move_into_one(
    installed, no_redis_server, start_bot, redis_url, tmp_path
):
    async with StandIn() as telegram:
        survival = Survival(telegram, start_bot, tmp_path / "data")
        await survival.start("the embedded store")
        campaign = await survival.clear_a_mission()
        ratings = await survival.earn_a_rating()
        await survival.begin_a_game()

        await survival.start("the embedded store")
        await survival.go_on_with_the_game()
        assert await survival.campaign() == campaign
        assert await survival.ratings() == ratings

        await survival.start("Redis at", redis_url=redis_url)
        await survival.go_on_with_the_game()
        assert await survival.campaign() == campaign
        assert await survival.ratings() == ratings
        assert await survival.party.play_out()


def test_the_sdist_holds_only_tracked_files(checkout, sources):
    with tarfile.open(sources["sdist"]) as sdist:
        packed = {name.partition("/")[2] for name in sdist.getnames()}

    assert packed - set(run("git", "ls-files", cwd=checkout).splitlines()) == {"PKG-INFO"}


def test_the_image_has_the_extra_plugins(image, tmp_path, monkeypatch, redis_url):
    monkeypatch.setattr(bot_process, "DELVEBOT", str(image / "bin/delvebot"))

    found = bot_process.delvebot(tmp_path, "check", redis_url=redis_url)

    assert found.returncode == 0, found.stderr
    assert {"irc", "pig", "welcome"} <= set(re.findall(r"\w+", found.stdout.splitlines()[0]))
