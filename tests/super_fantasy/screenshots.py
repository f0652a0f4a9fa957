"""Takes the manual's pictures of the chat's map. `scripts/screenshots` runs it."""

from datetime import date, timedelta
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from delvebot import Setup, say
from delvebot._records.chance import RecordingChance
from delvebot_super_fantasy import _picture
from delvebot_super_fantasy._computer.levels import normal
from delvebot_super_fantasy._content.library import assemble, library
from delvebot_super_fantasy._game import SuperFantasy
from delvebot_super_fantasy._missions.generator import generate
from delvebot_super_fantasy._rules.opening import lay_out, recruit

IMAGES = Path(__file__).parents[2] / "docs" / "images"
MONDAY = date(2027, 1, 4)
COLUMNS, ROWS = 4, 2
WIDTH, HEIGHT = 350, 385


def test_take_the_dailies():
    sheet = Image.new("RGB", (COLUMNS * WIDTH, ROWS * HEIGHT), "#15101c")
    for number in range(COLUMNS * ROWS):
        mission = generate(number, MONDAY + timedelta(number))
        state = lay_out(assemble(mission, library().difficulties[0], 1), 1)
        state.heroes = [recruit(state.content, library().heroes[0], 0)]
        state.round = 1
        picture = Image.open(BytesIO(_picture.draw(_picture.picture(state, whole=True).scene, say)))
        picture.thumbnail((WIDTH - 8, HEIGHT - 8), Image.Resampling.LANCZOS)
        row, column = divmod(number, COLUMNS)
        sheet.paste(picture, (column * WIDTH + (WIDTH - picture.width) // 2, row * HEIGHT + 4))
    sheet.save(IMAGES / "dailies.png", optimize=True)


def test_take_a_turn():
    game, random = SuperFantasy(), Random(1)
    chance = RecordingChance(random, [])
    state = game.start(Setup(4, {"mission": "mould", "difficulty": "normal"}), chance).state
    while not (state.round == 3 and state.turn):
        seat = game.awaited(state)[0]
        move = normal(state, game.moves(state, seat), random)
        state = game.apply(state, seat, move, chance).state
    (IMAGES / "super-fantasy.png").write_bytes(game.draw(_picture.picture(state).scene, say))
