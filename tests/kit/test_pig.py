"""The example game, as someone who has installed it meets it."""

import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import aiohttp
import pytest

from tests.bot_process import delvebot
from tests.core.club import begin_game, open_club
from tests.core.network import words
from tests.kit import examples
from tests.matrix.people import Person
from tests.matrix.synapse import LIFTED_LIMITS, Synapse
from tests.matrix.table import Table
from tests.telegram.conftest import telegram  # noqa: F401 (a fixture)

EXAMPLE = examples.folder_of("pig")


@pytest.fixture
def linked(tmp_path, monkeypatch):
    examples.link("pig", tmp_path / "site", monkeypatch)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder, uv = tmp_path_factory.mktemp("site"), Path(sys.executable).with_name("uv")
    install = [sys.executable, "-m", "pip", "install"]
    if uv.exists():
        install = [uv, "pip", "install", "--python", sys.executable]
    subprocess.run([*install, "--quiet", "--no-deps", "--target", folder, EXAMPLE], check=True)
    return folder


@pytest.fixture
def installed(site, monkeypatch):
    """Built and installed, for the processes that a test starts."""
    monkeypatch.setenv("PYTHONPATH", str(site))


@pytest.fixture
async def club(redis_url, monkeypatch):
    plugins = examples.imported("pig", monkeypatch)
    async with open_club(redis_url, plugins=plugins, random=Random(1)) as club:
        yield club


@pytest.fixture
def synapse(tmp_path_factory):
    server = Synapse(tmp_path_factory.mktemp("synapse"), **LIFTED_LIMITS)
    yield server
    server.kill()


def sensible(board):
    return "hold" if int(re.search(r"has (\d+) in the pot", board)[1]) >= 20 else "roll"


def test_its_own_tests_pass_and_so_the_conformance_suite(tmp_path):
    result = examples.run_own_tests("pig", tmp_path)
    assert result.returncode == 0, result.stdout


def test_it_imports_only_public_names():
    source = (EXAMPLE / "delvebot_pig" / "__init__.py").read_text()
    assert re.findall(r"(?:from|import) (delvebot\S*)", source) == ["delvebot"]


@pytest.mark.parametrize("how", ["linked", pytest.param("installed", marks=pytest.mark.slow)])
def test_it_plays_in_the_terminal_and_its_record_replays(how, request, tmp_path, redis_url):
    request.getfixturevalue(how)
    # Each hold banks at least 2, so no game lasts longer.
    typed = "\n".join(["addbot", "begin", *["hold"] * 50, "export"])
    played = delvebot(tmp_path, "play", "pig", stdin=typed, redis_url=redis_url)
    assert (played.returncode, "Traceback" in played.stderr) == (0, False), played.stderr
    assert "Seats taken: 2 of 6" in played.stdout
    assert "🤖 Random" in played.stdout
    [trophy] = re.findall("🏆.*", played.stdout)

    [record] = tmp_path.glob("*.json")
    replayed = json.loads(delvebot(tmp_path, "replay", record, "--json").stdout)
    [winner] = replayed["winners"]
    assert replayed["summary"]["scores"][winner] >= 100
    assert ("Random" in trophy) == (winner == 1)


async def test_two_people_play_it_by_buttons_alone(club):
    ann, bob = await begin_game(club.rich, "Ann", "Bob", game="pig")
    while "🏆" not in ann.screen.last:
        board = ann.screen.board
        await (ann if board.awaited == ["ann"] else bob).tap(sensible(words(board)))
    assert "🟩" * 10 in ann.screen.last
    assert any("Oink!" in words(message) for _how, message in ann.screen.calls)


async def test_when_the_clock_runs_out_a_computer_finishes_the_turn(club):
    ann, _bob = await begin_game(club.plain, "Ann", "Bob", game="pig")
    [late] = ann.screen.board.awaited
    await club.wait(61)
    assert ann.screen.mentions == [late]
    await club.wait(240)
    assert f"a computer moves for {late.title()}" in words(ann.screen.board)
    assert {seat for seat, _move in (await club.table(ann)).moves} == {["ann", "bob"].index(late)}
    assert ann.screen.board.awaited != [late]


@pytest.mark.slow
async def test_a_whole_game_on_telegram(installed, start_bot, telegram):  # noqa: F811
    await start_bot(
        telegram_token=telegram.token, telegram_api_url=telegram.url, pacing="off"
    ).ready()
    ann = telegram.person("Ann")
    group, answered = telegram.group(ann), None
    for label in ("Play Pig", "Add computer", "Begin"):
        await ann.tap(group, label)

    def unanswered():
        board = group.newest(lambda post: post.key("Roll") or "🏆" in post.text)
        return board if board and board.keyboard != answered else None

    while "🏆" not in (board := await group.until(unanswered)).text:
        answered = board.keyboard
        await ann.press(group, board, board.key(sensible(board.text).title()).data)
    assert "🟩" * 10 in board.text
    assert telegram.refusals == []


@pytest.mark.slow
async def test_a_whole_game_on_matrix(installed, start_bot, synapse):
    async with aiohttp.ClientSession() as http:
        bot, ann = [await Person(http, synapse.url, name).register() for name in ("Delve", "Ann")]
        await start_bot(**bot.settings).ready()
        table = await Table.in_new_room(bot, ann)
        await table.ask(ann, "!new pig", "Ann")
        board = await table.ask(ann, "!addbot", "🤖 Random")
        move = "begin"
        while True:
            await ann.say(table.room, f"!{move}")
            board = await ann.sees(table.room, "One more?", "🏆", sender=bot, after=board.id)
            if "🏆" in board.body:
                break
            move = sensible(board.body)
    assert "🟩" * 10 in board.body
