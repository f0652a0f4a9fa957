"""The browser and the chat's picture have a drawing for all that ships."""

import tomllib
from importlib.resources import files

import msgspec

from delvebot_super_fantasy._content.library import library
from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._picture.scene import Prop
from delvebot_super_fantasy._web.art import ART, thing_art

MISSIONS = files("delvebot_super_fantasy._missions")


def shipped_objects():
    tales = tomllib.loads((MISSIONS / "generator" / "tales.toml").read_text())["tales"]
    missions = (tomllib.loads(file.read_text()) for file in (MISSIONS / "shipped").iterdir())
    entries = [*tales, *(entry for mission in missions for entry in mission["legend"].values())]
    return {entry["name"] for entry in entries if "name" in entry}


def test_each_object_has_its_own_picture_and_an_operators_has_the_cup():
    names = [*shipped_objects(), "Operator's Umbrella"]
    arts = [thing_art(Thing(Sort.OBJECT, (0,), name=name)) for name in names]
    assert len({ART[art].id for art in arts}) == len(names) == 8
    assert arts[-1] == "thing-object"


def test_each_item_and_ability_has_its_own_icon():
    names = {f"item-{item.id}" for item in library().items}
    names |= {f"effect-{each.effect}" for hero in library().heroes for each in hero.abilities}
    assert len({ART[name].id for name in names}) == len(names)


def test_a_queued_scenes_object_needs_no_name():
    stored = msgspec.msgpack.encode(["object", [33], None, False])
    assert msgspec.msgpack.decode(stored, type=Prop) == Prop(Sort.OBJECT, (33,), None, False, "")
