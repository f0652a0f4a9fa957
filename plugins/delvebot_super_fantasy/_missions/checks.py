"""Refuses content from a record that could crash or hang the rules."""

import re
from collections.abc import Iterator, Mapping

from delvebot_super_fantasy._content.kinds import HeroKind, Item, MonsterKind, Trick
from delvebot_super_fantasy._content.library import Content
from delvebot_super_fantasy._content.mission import MOST_HEROES, Mission
from delvebot_super_fantasy._missions.mistakes import (
    LONGEST_ID,
    LONGEST_NAME,
    LONGEST_RUMOUR,
    LONGEST_STORY,
    LONGEST_TITLE,
    plain,
    quoted,
    unknown,
)
from delvebot_super_fantasy._missions.playability import mistakes_in
from delvebot_super_fantasy._rules.state import BACKPACK_PLACES, EQUIPMENT_PLACES

_MOST_KINDS = 99


def check_content(content: Content) -> None:
    """Raises `ValueError` with the first cause. Types and ranges are left to msgspec."""
    for cause in _causes(content):
        raise ValueError(cause)


def _causes(content: Content) -> Iterator[str]:
    """Only the first is sound: each check relies on those before it."""
    yield from _kinds("hero", content.heroes)
    yield from _kinds("monster", content.monsters)
    yield from _kinds("item", content.items)
    if len(content.heroes) < MOST_HEROES:
        yield f"there are {len(content.heroes)} kinds of hero, and {MOST_HEROES} are needed"
    for hero in content.heroes.values():
        yield from _hero(hero, content.items)
    for monster in content.monsters.values():
        if monster.minion and monster.minion not in content.monsters:
            yield unknown("minion", monster.minion, content.monsters)
        if monster.trick is Trick.SUMMON and not monster.minion:
            yield f"the {monster.id} summons, but has no minion"
    yield from map(str, mistakes_in(content.mission, content.monsters))
    yield from _texts(content.mission)
    yield from _text("the difficulty's id", content.difficulty.id, LONGEST_ID)
    yield from _text("the difficulty's name", content.difficulty.name, LONGEST_NAME)


def _kinds(what: str, kinds: Mapping[str, HeroKind | MonsterKind | Item]) -> Iterator[str]:
    if len(kinds) > _MOST_KINDS:
        yield f"there are {len(kinds)} kinds of {what}, and {_MOST_KINDS} is the most"
    for key, kind in kinds.items():
        if key != kind.id or not key.isalpha():
            yield f"the {what} {quoted(kind.id)} is filed under {quoted(key)}"
        yield from _text(f"the name of the {key}", kind.name, LONGEST_NAME)
        yield from _text(f"the icon of the {key}", kind.icon, LONGEST_NAME)


def _hero(hero: HeroKind, items: Mapping[str, Item]) -> Iterator[str]:
    if len(hero.items) > EQUIPMENT_PLACES:
        yield f"the {hero.id} starts with more than {EQUIPMENT_PLACES} items"
    yield from (unknown("item", item, items) for item in hero.items if item not in items)
    if sum(bool(items[item].power) for item in hero.items) > BACKPACK_PLACES:
        yield f"the {hero.id} starts with more than {BACKPACK_PLACES} items in the backpack"
    if len({ability.id for ability in hero.abilities}) < len(hero.abilities):
        yield f"the {hero.id} has the same ability twice"
    yield from _text(f"the blurb of the {hero.id}", hero.blurb, LONGEST_STORY)
    for ability in hero.abilities:
        yield from _text(f"the name of an ability of the {hero.id}", ability.name, LONGEST_NAME)


def _texts(mission: Mission) -> Iterator[str]:
    if not re.fullmatch(rf"[a-z0-9-]{{1,{LONGEST_ID}}}", mission.id):
        yield f"{quoted(mission.id)} is not a mission's id"
    yield from _text("the title", mission.title, LONGEST_TITLE)
    yield from _text("the briefing", mission.briefing, LONGEST_STORY)
    yield from _text("the rumour", mission.rumour, LONGEST_RUMOUR)
    yield from _text("the victory line", mission.victory, LONGEST_STORY)
    for thing in mission.things:
        yield from _text(f"the name of the {thing.sort}", thing.name, LONGEST_NAME)


def _text(what: str, text: str, longest: int) -> Iterator[str]:
    if len(text) > longest:
        yield f"{what} has {len(text)} characters, and {longest} is the most"
    elif text != plain(text):
        yield f"{what} is not one line of plain text"
