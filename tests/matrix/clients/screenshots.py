"""The manual's screenshots of games in Hydrogen and nheko. `scripts/screenshots` runs this."""

import asyncio
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.matrix.clients import nheko
from tests.matrix.clients.installation import node_command
from tests.matrix.synapse import LIFTED_LIMITS, Synapse
from tests.matrix.table import Table
from tests.newcomer import pick_number

IMAGES = Path(__file__).parents[3] / "docs/images"
ROOM = "Game night"


@pytest.fixture
def synapse(tmp_path):
    """nheko 0.11 fetches pictures without signing in."""
    server = Synapse(tmp_path, enable_authenticated_media=False, **LIFTED_LIMITS)
    yield server
    server.kill()


@pytest.fixture
async def default_bot(start_bot, account):
    return await start_bot(**account.settings | {"matrix_reactions": ""}).ready()


async def in_hydrogen(person, name):
    path = IMAGES / f"matrix-{name}.png"
    chromium = shutil.which("chromium")
    assert chromium, "The screenshots need chromium on PATH."
    arguments = chromium, person.homeserver, person.id, person.password, ROOM, path
    camera = await asyncio.create_subprocess_exec(*node_command("photograph.js"), *arguments)
    assert await camera.wait() == 0
    shrink(path)


async def in_nheko(person, folder, name):
    path = IMAGES / f"nheko-{name}.png"
    await nheko.photograph(person, ROOM, folder / "nheko", path)
    shrink(path)


def shrink(path):
    with Image.open(path) as shot:
        small = shot.convert("RGB").quantize(dither=Image.Dither.NONE, kmeans=1)
    small.save(path, optimize=True)


async def game_night(bot, *people):
    table = await Table.in_new_room(bot, *people)
    await people[0].set_state(table.room, "m.room.name", {"name": ROOM})
    return table


async def test_welcome_to_the_dungeon(default_bot, account, ann, bob, tmp_path):
    table = await game_night(account, ann, bob)
    await table.begin(computers=0)
    for move in ("add", "add", "discard torch", "add", "add", "discard spear"):
        await table.draw()
        await table.move(f"!{move}")
    await in_hydrogen(table.awaited, "welcome")
    await in_nheko(table.awaited, tmp_path, "welcome")
    await table.move("!pass")
    while "Round 2" not in table.board.body:
        await table.move("1")
    await in_hydrogen(table.awaited, "welcome-run")


async def test_super_fantasy(default_bot, account, ann, tmp_path):
    table = await game_night(account, ann)
    await table.ask(ann, "!new super fantasy", "Seats taken: 1")
    await table.ask(ann, "!addbot", "Seats taken: 2")
    board = await table.ask(ann, "!begin", "1) ")
    while (
        "⚔" not in board.body or (await ann.messages(table.room, account))[-2].body != "board.png"
    ):
        board = await table.ask(ann, pick_number(board.body), "1) ")
    await in_hydrogen(ann, "super-fantasy")
    await in_nheko(ann, tmp_path, "super-fantasy")
