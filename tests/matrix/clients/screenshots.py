"""The manual's screenshots, of real games in Hydrogen. `scripts/screenshots` runs this."""

import asyncio
import shutil
from pathlib import Path

from PIL import Image

from tests.matrix.clients.installation import node_command
from tests.matrix.table import Table
from tests.newcomer import pick_number

IMAGES = Path(__file__).parents[3] / "docs/images"
ROOM = "Game night"


async def photograph(person, name):
    path = IMAGES / f"matrix-{name}.png"
    chromium = shutil.which("chromium")
    assert chromium, "The screenshots need chromium on PATH."
    arguments = chromium, person.homeserver, person.id, person.password, ROOM, path
    camera = await asyncio.create_subprocess_exec(*node_command("photograph.js"), *arguments)
    assert await camera.wait() == 0
    with Image.open(path) as shot:
        small = shot.convert("RGB").quantize(dither=Image.Dither.NONE, kmeans=1)
    small.save(path, optimize=True)


async def game_night(bot, *people):
    table = await Table.in_new_room(bot, *people)
    await people[0].set_state(table.room, "m.room.name", {"name": ROOM})
    return table


async def test_welcome_to_the_dungeon(start_bot, account, ann, bob):
    await start_bot(**account.settings).ready()
    table = await game_night(account, ann, bob)
    await table.begin(computers=0)
    for move in ("add", "add", "discard torch", "add", "add", "discard spear"):
        await table.draw()
        await table.move(f"!{move}")
    await photograph(table.awaited, "welcome")

    await table.move("!pass")
    while "round 2" not in table.board.body:
        await table.move("1")
    await photograph(table.awaited, "welcome-run")


async def test_super_fantasy(start_bot, account, ann):
    """Hydrogen shows no captions."""
    await start_bot(**account.settings, matrix_captions=False).ready()
    table = await game_night(account, ann)
    await table.ask(ann, "!new super fantasy", "Seats taken: 1")
    await table.ask(ann, "!addbot", "Seats taken: 2")
    board = await table.ask(ann, "!begin", "1) ")
    while "⚔" not in board.body or "Back" in board.body:  # Until a fight is on.
        board = await table.ask(ann, pick_number(board.body), "1) ")
    await photograph(ann, "super-fantasy")
