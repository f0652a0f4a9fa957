from functools import cache
from io import BytesIO

import msgspec
import pytest
from msgspec.structs import replace
from PIL import Image

from delvebot import say
from delvebot_super_fantasy._content.mission import Facing
from delvebot_super_fantasy._grid import named, square, together
from delvebot_super_fantasy._missions.catalogue import SHIPPED
from delvebot_super_fantasy._picture import draw, edges, picture, tokens
from delvebot_super_fantasy._picture.canvas import Canvas
from delvebot_super_fantasy._picture.layout import layout_of
from delvebot_super_fantasy._picture.scene import Scene, unpacked
from delvebot_super_fantasy._rules.state import Turn
from tests.super_fantasy.boards import GAME, game, wander
from tests.super_fantasy.test_picture import contrast, position

PHONE = 390
MISSIONS = [*SHIPPED, "random"]

# What release f12c84a stored for `position()`, in the knight's turn and with e2 marked.
RELEASED_SCENE = bytes.fromhex(
    "9fa643656c6c617209c096b42323232323232323232323232323232323232323b4232e2e2e2e2e2e2e232e2e2e2e"
    "2e2e2e2e2e2e23b4232e2e2e2e2e2e2e2b2e2e2e2e2e2e2e2e2e2e23b4232e6f2e3d3d2e2e2b2e2e2e2e2e2e2e2e"
    "2e2e23b4232e2e2e2e2e2e2e232e2e2e2e2e2e2e2e2e2e23b4232323232323232323232323232323232323232321"
    "90c41307fe000007fe000007fe000007fe000000000090c412780000004800000048e0000078a000000000c40510"
    "00000000c39894a4646f6f72924868c0c294a662617272656c91cc81c0c294a5636865737491cc82c0c294a47472"
    "617091cc83a5776f756e64c294a56c6576657291cc84c0c294a66f626a65637491cc85c0c294a6706f7274616c94"
    "7172cc91cc92c0c294a4657869749132c0c29199a66b6e69676874230500c2000000c3929aa56775617264260200"
    "c2a161a477657374c2c2c29aa46f6772654c0400c2a162a5736f757468c3c2c390"
)


def scene(state, **how):
    return decoded(picture(state, **how))


def decoded(shown):
    return msgspec.msgpack.decode(shown.scene, type=Scene)


def image(shown):
    return Image.open(BytesIO(draw(shown.scene, say)))


def in_frame(shown):
    return layout_of(shown.map, shown.frame).frame.squares


def party(*squares, turn=True):
    """Heroes on these squares of `position()`, in the first one's turn or between turns."""
    state = position()
    heroes = [replace(state.heroes[0], seat=n, at=named(at)) for n, at in enumerate(squares)]
    return replace(state, seats=len(heroes), heroes=heroes, turn=Turn(0, 6) if turn else None)


def signs(state):
    shown = scene(state)
    return edges.signposts(shown, shown.frame)


@cache
def turns(mission, heroes):
    """The first moments of a game at which a hero acts, each with its board's picture."""
    states = zip(game(mission, heroes, 1, wander), range(200), strict=False)
    return [(state, GAME.board(state, "").picture) for state, _ in states if acting(state)]


def acting(state):
    return state.turn and not state.result and state.heroes[state.turn.seat].on_map


@pytest.mark.parametrize("heroes", [1, pytest.param(6, marks=pytest.mark.slow)])
@pytest.mark.parametrize("mission", MISSIONS)
def test_the_active_hero_and_every_marked_square_are_in_the_frame(mission, heroes):
    assert len(turns(mission, heroes)) > 10
    for state, shown in turns(mission, heroes):
        needed = state.heroes[state.turn.seat].body | unpacked(decoded(shown).marked)
        assert not needed & ~in_frame(decoded(shown))


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_square_is_36_pixels_on_a_phone_wherever_the_hero_stands(mission):
    state, _shown = turns(mission, 1)[0]
    rows = state.content.mission.map
    floor = [square(x, y) for y, row in enumerate(rows) for x, it in enumerate(row) if it == "."]
    width = image(picture(state)).width
    for at in floor:
        shown = scene(replace(state, heroes=[replace(state.heroes[0], at=at)]))
        layout = layout_of(rows, shown.frame)
        assert layout.size[0] == width
        assert layout.side * PHONE / width >= 36
        assert in_frame(shown) >> at & 1


@pytest.mark.parametrize("mission", MISSIONS)
def test_all_that_matters_outside_the_frame_has_a_sign(mission):
    for _state, board in turns(mission, 6):
        shown = decoded(board)
        outside = ~in_frame(shown)
        heroes = sum(outside >> hero.at & 1 for hero in shown.heroes)
        awake = sum(not one.asleep and not one.body & ~outside for one in shown.monsters)
        goal = bool(shown.goal) and not together(shown.goal) & ~outside
        posts = edges.signposts(shown, shown.frame).values() if shown.frame else []
        assert sum(post.number for post in posts) == heroes + awake + goal


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_frame_makes_a_smaller_file_than_the_whole_map(mission):
    state, _shown = turns(mission, 6)[0]
    close = draw(picture(state).scene, say)
    assert len(close) < len(draw(picture(state, whole=True).scene, say))


@pytest.mark.parametrize(
    ("furthest", "across"), [("j2", 9), ("k2", 11), ("n2", 13), ("p2", 15), ("q2", 20), ("a1", 9)]
)
def test_the_frame_widens_no_more_than_the_marked_squares_need(furthest, across):
    marked = together(map(named, ["b2", furthest]))
    shown = scene(party("d2"), marked=marked)
    assert layout_of(shown.map, shown.frame).frame.across == across
    assert not marked & ~in_frame(shown)


def test_a_threat_is_framed_rather_than_the_goal():
    state = party("m5")
    ogre = replace(state.monsters[1], at=named("q2"))
    door = in_frame(scene(replace(state, monsters=[ogre])))
    assert door >> named("i4") & 1
    awake = replace(state, monsters=[ogre], awake=frozenset({0, 1}))
    assert not ogre.body & ~in_frame(scene(awake))


def test_the_goal_is_framed_where_it_fits_and_has_a_flag_where_it_does_not():
    assert in_frame(scene(party("k3"))) >> named("e5") & 1
    assert tokens.flag not in [post.art for post in signs(party("k3")).values()]
    assert signs(party("r3"))[Facing.WEST, 4].art is tokens.flag


def test_a_sign_is_drawn_on_the_side_where_its_hero_is():
    apart = party("c2", "r3")
    assert list(signs(apart)) == [(Facing.EAST, 2)]
    one = image(picture(apart)).convert("L")
    other = image(picture(party("c2"))).convert("L")
    east = one.width - 66, 0, one.width, one.height
    assert contrast(one.crop(east), other.crop(east)) == contrast(one, other) > 500


def test_signs_on_both_sides_leave_each_row_its_number():
    places = signs(party("k3", "b3", "s3"))
    assert {place.side for place in places} == {Facing.WEST, Facing.EAST}
    assert not [place for place in places if place.opposite in places]


def test_coordinates_are_those_of_the_whole_map(monkeypatch):
    written = []
    label = edges.label
    monkeypatch.setattr(edges, "label", lambda *how: written.append(how[0]) or label(*how))
    image(picture(party("r3")))
    assert set(written) == set("klmnopqrs2345")


def test_a_figure_is_drawn_on_its_square():
    shown = scene(party("r3"))
    canvas = Canvas(layout_of(shown.map, shown.frame))
    its_square = *canvas.point(named("r3")), *canvas.point(named("r3"), 1, 1)
    here = image(picture(party("r3"))).convert("L").crop(its_square)
    gone = image(picture(party("p2"))).convert("L").crop(its_square)
    assert contrast(here, gone) > canvas.side**2 / 2


def test_between_turns_the_waiting_heroes_are_framed_if_they_fit():
    near = scene(party("l2", "r3", turn=False))
    assert near.frame
    assert not together(map(named, ["l2", "r3"])) & ~in_frame(near)
    apart = party("b2", "r3", turn=False)
    assert scene(apart).frame is None
    apart.heroes[0].has_played = True
    assert scene(apart).frame.columns[-1] == named("s1")


def test_the_whole_map_can_be_asked_for_and_the_text_always_has_it():
    state = party("d2")
    assert scene(state).frame
    assert scene(state, whole=True).frame is None
    assert say(picture(state).text) == say(picture(state, whole=True).text)
    assert picture(state).need == picture(state, whole=True).need


def test_a_scene_that_an_earlier_release_queued_is_drawn_whole():
    now = picture(party("d2"), marked=1 << named("e2"), whole=True)
    assert draw(RELEASED_SCENE, say) == draw(now.scene, say)
