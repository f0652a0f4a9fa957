"""Each kind of place is drawn and named in its own way."""

from io import BytesIO
from itertools import combinations
from math import dist

import msgspec
import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from delvebot import say
from delvebot_super_fantasy._content.library import assemble, library
from delvebot_super_fantasy._content.mission import Facing, Goal, Look, Mission
from delvebot_super_fantasy._game import SuperFantasy
from delvebot_super_fantasy._grid import named, xy
from delvebot_super_fantasy._missions.catalogue import missions
from delvebot_super_fantasy._picture import draw, picture
from delvebot_super_fantasy._picture.layout import layout_of
from delvebot_super_fantasy._picture.scene import Scene
from delvebot_super_fantasy._rules.opening import lay_out
from delvebot_super_fantasy._rules.state import Monster
from delvebot_web._encoding import encode_setting

BOARD = SuperFantasy().web_board
MAP = (
    "####################",
    "#..#..............##",
    "#..+...o..==..==...#",
    "#..+...,..==..==...#",
    "#..#......==...==..#",
    "####################",
)
SCENERY = {"column": "h3", "furniture": "k3", "litter": "h4"}


def position(look, **changes):
    """The large room is asleep, with a guard in it."""
    mission = Mission("place", "Place", "Go.", (Goal.CLEAR,), (9,) * 6, MAP, named("b2"), (), ())
    content = assemble(replace(mission, look=look, **changes), library().difficulties[0], 1)
    guard = Monster("a", content.monsters["guard"], named("r3"), Facing.WEST, 2)
    return replace(lay_out(content, 1), monsters=[guard], round=1)


def painted(state):
    return Image.open(BytesIO(draw(picture(state, whole=True).scene, say)))


@pytest.fixture(scope="module")
def pictures():
    return {look: painted(position(look)) for look in Look}


def square_of(image, at):
    layout = layout_of(MAP, None)
    left, top = (
        start + n * layout.side for start, n in zip(layout.origin, xy(named(at)), strict=True)
    )
    return image.crop((left, top, left + layout.side, top + layout.side))


def colour_of(image, at):
    return ImageStat.Stat(square_of(image, at)).mean


def difference(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other).convert("L")).mean[0]


def setting(state):
    return BOARD.setting(state, say)


def test_any_two_looks_differ_in_colour_even_asleep(pictures):
    colours = [colour_of(image, "g3") + colour_of(image, "g1") for image in pictures.values()]
    assert min(dist(*pair) for pair in combinations(colours, 2)) > 20


@pytest.mark.parametrize("look", Look)
def test_what_blocks_the_way_stands_out_more_than_litter(pictures, look):
    floor = square_of(pictures[look], "f3")
    marks = {what: difference(square_of(pictures[look], at), floor) for what, at in SCENERY.items()}
    assert min(marks["column"], marks["furniture"]) > marks["litter"] > 1


@pytest.mark.parametrize("look", Look)
def test_a_zone_is_hatched_on_every_sleeping_floor(pictures, look):
    zone = square_of(pictures[look], "s4").convert("L")
    bare = square_of(pictures[look], "g4").convert("L")
    assert sum(ImageChops.subtract(bare, zone).histogram()[16:]) > 500


def test_lava_shines_in_a_sleeping_room(pictures):
    awake = painted(replace(position(Look.CHASM), awake=frozenset({0, 1})))
    assert colour_of(awake, "k4") == colour_of(pictures[Look.CHASM], "k4")
    assert colour_of(awake, "g3") != colour_of(pictures[Look.CHASM], "g3")
    assert setting(position(Look.CHASM)).data["unshaded"] == "="


def test_a_halls_columns_stay_bright_in_a_sleeping_room_and_a_cellars_do_not(pictures):
    def brightest(look):
        return square_of(pictures[look], SCENERY["column"]).convert("L").getextrema()[1]

    assert brightest(Look.HALL) > 240 > brightest(Look.CELLAR)
    assert setting(position(Look.HALL)).art["obstacles"].parts
    assert not setting(position(Look.CELLAR)).art["obstacles"].parts


def test_a_way_of_two_squares_over_lava_has_planks_and_a_wider_one_has_none(pictures):
    def is_wood(at):
        red, _green, blue = colour_of(pictures[Look.CHASM], at)
        return red > blue

    assert all(map(is_wood, ["m3", "n3", "m4", "n4"]))
    assert not any(map(is_wood, ["m2", "m5", "n5", "o5"]))


def test_the_text_maps_signs_and_key_follow_the_look():
    crypt, chasm = (say(picture(position(look)).text) for look in (Look.CRYPT, Look.CHASM))
    assert "(). . ====. . ====" in crypt
    assert "() obelisk · == stone coffin" in crypt
    assert "(). . ~~~~. . ~~~~" in chasm
    assert "() rock spire · ~~ lava (blocks the way)" in chasm
    assert "==" not in chasm


def test_the_browsers_names_follow_the_look():
    scenery = {look: setting(position(look)).data["scenery"] for look in Look}
    assert scenery[Look.CHASM] == {
        "o": {"name": "rock spire", "about": "It stops steps and shots."},
        "=": {"name": "lava", "about": "You cannot walk here, but can shoot across."},
        ",": {"name": "cinders", "about": "Harmless: you can walk here."},
    }
    assert scenery[Look.CELLAR]["="]["about"] == "It stops steps, but not shots."
    assert len({signs["="]["name"] for signs in scenery.values()}) == len(Look)


def test_the_browser_gets_small_art_of_each_look():
    difficulty = library().difficulties[0]
    largest = (replace(missions()["leftovers"], look=look) for look in Look)
    settings = [setting(lay_out(assemble(mission, difficulty, 1), 1)) for mission in largest]
    assert len({each.art["dungeon"].id for each in settings}) == len(Look)
    assert max(len(msgspec.json.encode(encode_setting(each))) for each in settings) < 120_000


def test_a_rumour_follows_the_briefing():
    assert setting(position(Look.DEN)).data["briefing"] == "Go."
    assert setting(position(Look.DEN, rumour="Tiptoe.")).data["briefing"] == "Go. Tiptoe."


def test_a_queued_scene_without_a_look_is_a_cellar():
    *earlier, look = msgspec.msgpack.decode(picture(position(Look.DEN)).scene)
    assert look == "den"
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(earlier), type=Scene).look is Look.CELLAR
