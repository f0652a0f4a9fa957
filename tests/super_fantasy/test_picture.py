from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from delvebot import say
from delvebot_super_fantasy._content.kinds import Harm
from delvebot_super_fantasy._content.library import assemble, library
from delvebot_super_fantasy._content.mission import Facing, Goal, Mission, Sort, Thing
from delvebot_super_fantasy._grid import named, together
from delvebot_super_fantasy._missions.catalogue import SHIPPED, missions
from delvebot_super_fantasy._picture import draw, heroes, monsters, picture
from delvebot_super_fantasy._picture.canvas import HEADER, WIDTH
from delvebot_super_fantasy._picture.lettering import has_glyph
from delvebot_super_fantasy._picture.sprites import sprite
from delvebot_super_fantasy._rules.opening import lay_out
from delvebot_super_fantasy._rules.state import Hero, Monster, Result, State, Turn

MAP = (
    "####################",
    "#.......#..........#",
    "#.......+..........#",
    "#.o.==..+..........#",
    "#.......#..........#",
    "####################",
)
THINGS = {
    Sort.DOOR: "i3 i4",
    Sort.BARREL: "b5",
    Sort.CHEST: "c5",
    Sort.TRAP: "d5",
    Sort.LEVER: "e5",
    Sort.OBJECT: "f5",
    Sort.PORTAL: "r4 s4 r5 s5",
    Sort.EXIT: "s2",
}


def position(title="Cellar"):
    """A knight and a guard in the west room, which is awake, and an ogre asleep in the east."""
    things = [
        Thing(sort, tuple(map(named, at.split())), Harm.WOUND if sort is Sort.TRAP else None)
        for sort, at in THINGS.items()
    ]
    goals = Goal.LEVERS, Goal.ESCAPE
    mission = Mission("cellar", title, "", goals, (9,) * 6, MAP, named("b2"), tuple(things), ())
    content = assemble(mission, library().difficulties[0], 1)
    foes = [
        Monster("a", content.monsters["guard"], named("g2"), Facing.WEST, 2),
        Monster("b", content.monsters["ogre"], named("m3"), Facing.SOUTH, 4),
    ]
    knight = Hero(0, content.heroes["knight"], 5, (), at=named("d2"))
    return State(content, 1, 9, things, foes, {}, [knight], round=1, awake=frozenset({0}))


def with_thing(sort, **changes):
    state = position()
    things = [replace(thing, **changes) if thing.sort is sort else thing for thing in state.things]
    return replace(state, things=things)


def with_hero(**changes):
    state = position()
    return replace(state, heroes=[replace(state.heroes[0], **changes)])


def with_guard(**changes):
    state = position()
    return replace(state, monsters=[replace(state.monsters[0], **changes), state.monsters[1]])


def grey(state, marked=0, whole=True):
    scene = picture(state, marked=marked, whole=whole).scene
    return Image.open(BytesIO(draw(scene, say))).convert("L")


def contrast(one, other):
    """How many pixels are plainly lighter or darker."""
    return sum(ImageChops.difference(one, other).histogram()[32:])


def text(state, marked=0):
    return say(picture(state, marked=marked).text)


def alone(art, *details):
    sheet = Image.new("L", (80, 80), 128)
    sprite(art, 50, *details).stamp(sheet, 15, 15)
    return sheet


def test_every_kind_has_a_figure_of_its_own_and_a_stranger_gets_one_too():
    kinds = library()
    figures = [alone(heroes.portrait, kind.id) for kind in kinds.heroes]
    figures += [alone(monsters.portrait, kind.id, False) for kind in kinds.monsters]
    figures += [alone(heroes.portrait, "bard"), alone(monsters.portrait, "newt", False)]
    figures.append(Image.new("L", (80, 80), 128))
    assert min(contrast(*pair) for pair in combinations(figures, 2)) > 400


ALTERNATIVES = {
    **{
        f"{sort} done": [with_thing(sort, done=True)]
        for sort in Sort
        if sort not in (Sort.EXIT, Sort.TRAP)
    },
    "trap": [
        with_thing(Sort.TRAP, trap=Harm.POISON),
        with_thing(Sort.TRAP, trap=Harm.STUN),
        with_thing(Sort.TRAP, done=True),
    ],
    "trapped door": [with_thing(Sort.DOOR, trap=harm) for harm in Harm],
    "trapped chest": [with_thing(Sort.CHEST, trap=harm) for harm in Harm],
    "facing": [with_guard(facing=way) for way in Facing if way is not Facing.WEST],
    "letter": [with_guard(letter="k")],
    "boss": [with_guard(kind=replace(position().monsters[0].kind, trick="sweep"))],
    "monster": [with_guard(hearts=1), with_guard(poison=1), with_guard(stunned=True)],
    "hero": [with_hero(hearts=1), with_hero(poison=1), with_hero(stunned=True)],
    "defence": [with_hero(shields=1), with_hero(shields=2), with_hero(armour=1)],
    "turn": [replace(position(), turn=Turn(0, 6))],
    "room": [
        replace(position(), awake=frozenset({0, 1})),
        replace(position(), stirred=frozenset({1})),
    ],
    "breach": [replace(position(), breaches=(named("i2"),))],
    "clock": [replace(position(), rounds_left=1), *(replace(position(), result=r) for r in Result)],
}


@pytest.mark.parametrize("others", ALTERNATIVES.values(), ids=ALTERNATIVES)
def test_no_meaning_rests_on_colour_alone(others):
    pictures = map(grey, [position(), *others])
    assert min(contrast(*pair) for pair in combinations(pictures, 2)) > 25


@pytest.mark.parametrize("meaning", ["facing", "letter", "monster", "hero", "defence", "clock"])
def test_no_meaning_rests_on_colour_alone_in_a_frame(meaning):
    states = [state for state in (position(), *ALTERNATIVES[meaning]) if not state.result]
    pictures = [grey(state, whole=False) for state in states]
    assert min(contrast(*pair) for pair in combinations(pictures, 2)) > 25


def test_a_zone_is_hatched_even_in_the_dark():
    empty = replace(position(), monsters=[])
    beside_the_ogre = 570, 225, 605, 260
    assert contrast(*(grey(state).crop(beside_the_ogre) for state in (position(), empty))) > 200


def test_the_exit_is_barred_until_the_other_goals_are_met():
    pulled, exit_corner = with_thing(Sort.LEVER, done=True), (900, HEADER, WIDTH, 220)
    assert contrast(grey(position()).crop(exit_corner), grey(pulled).crop(exit_corner)) > 100
    assert ">| exit, still barred" in text(position())
    assert ">> exit" in text(pulled)


@pytest.mark.parametrize("at", ["c3", "g2", "d2", "d5", "i2"])
def test_a_mark_shows_on_floor_figures_things_and_walls(at):
    assert contrast(grey(position()), grey(position(), 1 << named(at))) > 300


def test_no_hero_is_on_the_map_while_heroes_are_chosen():
    here, there = (replace(with_hero(at=named(at)), round=0) for at in ("c2", "e3"))
    assert picture(here) == picture(there)
    assert "@" not in text(here)
    assert contrast(grey(here), grey(replace(here, heroes=[]))) > 300  # The knight is ticked.


def test_the_typeface_has_hungarian_and_spanish():
    assert all(map(has_glyph, "őűŐŰáéíóöúüñÑ¡¿…"))
    assert not has_glyph("🐗")


def test_labels_are_in_the_readers_words():
    scene = picture(position()).scene
    assert draw(scene, lambda words: say(words).replace("left", "hátra")) != draw(scene, say)


@pytest.mark.parametrize("title", ["W" * 5000, "{n} %s {", "two\nlines\0", "🐗", "", "Ő" * 40])
def test_any_title_keeps_to_its_part_of_the_header(title):
    left, _top, right, bottom = ImageChops.difference(
        grey(position()), grey(position(title))
    ).getbbox()
    assert left > 10
    assert right < 740
    assert bottom < HEADER


@pytest.mark.parametrize("mission", SHIPPED)
def test_every_mission_makes_a_small_scene_and_a_small_file(mission):
    scene = picture(lay_out(assemble(missions()[mission], library().difficulties[0], 6), 6)).scene
    file = draw(scene, say)
    image = Image.open(BytesIO(file))
    assert (image.format, image.width) == ("PNG", 1024)
    assert len(scene) < 3000
    assert len(file) < 400_000


def test_threads_that_draw_at_once_leave_no_trace_in_each_others_pictures():
    scenes = [picture(with_hero(at=named(at))).scene for at in ("c2", "c3", "e3", "g5")]
    expected = [draw(scene, say) for scene in scenes]
    sprite.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, scenes[::-1], [say] * 4)) == expected[::-1]


def test_the_text_map_shows_every_square_under_its_coordinates():
    assert text(position(), together(map(named, ["e2", "f2"]))).splitlines()[:9] == [
        "   a b c d e f g h i j k l m n o p q r s t",
        " 1 ########################################",
        " 2 ##<<. @1.*:*a<: ##. . : : : : . . . >|##",
        " 3 ##. . . . : : : ++. . : BzBB: . . . . ##",
        " 4 ##. (). ====. . ++. . : BBBB: . . %%%%##",
        " 5 ##0 $ ^!/ & . . ##. . : : : : . . %%%%##",
        " 6 ########################################",
        "@1 Knight, 5 hearts",
        "a< Guard, 2 hearts, facing left",
    ]


def test_the_legend_has_only_the_signs_on_the_map():
    assert "Bz Ogre, 4 hearts, facing down, asleep" in text(position())
    assert "++ shut door" in text(position())
    assert "open door" not in text(position())
    assert "square to choose" not in text(position())
    assert "shut door" not in text(with_thing(Sort.DOOR, done=True))
    assert "+~ door with a poison trap" in text(with_thing(Sort.DOOR, trap=Harm.POISON))


def test_the_legend_tells_tokens_and_who_is_about_to_wake():
    laden = with_hero(hearts=1, poison=1, stunned=True, shields=2, armour=1)
    assert "@1 Knight, 1 heart, poisoned, stunned, 2 shields, armour 1" in text(laden)
    assert "facing down, about to wake" in text(replace(position(), stirred=frozenset({1})))
