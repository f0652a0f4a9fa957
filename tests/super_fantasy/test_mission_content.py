"""Content from a record is refused before it can upset the rules."""

import msgspec
import pytest

from delvebot_super_fantasy._content.library import Content, assemble, library
from delvebot_super_fantasy._grid import named
from delvebot_super_fantasy._missions.catalogue import SHIPPED, missions
from delvebot_super_fantasy._missions.checks import check_content
from delvebot_super_fantasy._missions.reader import read

FILE = b"""
title = "Two Rooms"
goals = "levers"
rounds = 3
legend.r = "runt"
map = '''
#########
#@..+.r.#
#...+./.#
#...#...#
#########
'''
"""
GONE = object()
DOOR, LEVER = "mission.things.0", "mission.things.1"
BARREL = {"sort": "barrel", "squares": [named("f4")]}


def recorded(content):
    return msgspec.json.decode(msgspec.json.encode(content))


def tampered(path, value):
    record = place = recorded(assemble(read(FILE, "rooms"), library().difficulties[0], 1))
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        place = place[key]
    if value is GONE:
        del place[last]
    else:
        place[last] = value
    return msgspec.convert(record, Content)


@pytest.mark.parametrize("mission", SHIPPED)
def test_what_a_real_game_records_is_accepted(mission):
    for difficulty in library().difficulties:
        for party in range(1, 7):
            content = assemble(missions()[mission], difficulty, party)
            again = msgspec.convert(recorded(content), Content)
            check_content(again)
            assert again == content


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("heroes.cook", GONE, "5 kinds of hero"),
        ("heroes.cook.id", "knight", 'hero "knight" is filed under "cook"'),
        ("heroes.cook.items", ["wand"], 'unknown item "wand"'),
        ("heroes.cook.items", ["ladle"] * 4, "more than 3 items"),
        ("heroes.cook.abilities.0.id", "scald", "same ability twice"),
        ("heroes.cook.name", "x" * 31, "31 characters"),
        ("items.potion.id", "bomb", "filed under"),
        ("monsters.runt", GONE, 'unknown minion "runt"'),
        ("monsters.granny.minion", GONE, "has no minion"),
        ("mission.monsters.0.kind", "dragon", 'unknown monster "dragon"'),
        ("mission.monsters.0.at", named("a1"), "a1: the runt is off the floor"),
        ("mission.monsters.0.at", named("t20"), "t20: the runt is off the floor"),
        ("mission.monsters.0.at", named("g3"), "the runt shares its square"),
        ("mission.monsters.0", {"kind": "ogre", "at": named("h2")}, "ogre is off the floor"),
        ("mission.monsters", [{"kind": "runt", "at": 0}] * 27, "27 monsters"),
        ("mission.things", [BARREL] * 61, "61 things"),
        (f"{LEVER}.squares", [], "has no squares"),
        (f"{LEVER}.squares", [named("f4"), named("g4")], "wrong shape"),
        (f"{LEVER}.spawns", {"red": "dragon"}, 'unknown monster "dragon"'),
        (f"{LEVER}.done", True, "before the game begins"),
        (f"{LEVER}.sort", "trap", "does not say what it is"),
        (f"{DOOR}.squares", [named("f4"), named("g4")], "door is off the floor"),
        (DOOR, GONE, "has no door"),
        (LEVER, GONE, "has no lever"),
        ("mission.map", [], "from 1 to 20 squares"),
        ("mission.map", ["#" * 21], "from 1 to 20 squares"),
        ("mission.map", ["#"] * 21, "from 1 to 20 squares"),
        ("mission.map.0", "##", "differ in length"),
        ("mission.map.0", "########?", "not terrain"),
        ("mission.map.0", "#.#######", "open here"),
        ("mission.map.2", "#===+...#", "6 heroes need"),
        ("mission.entrance", 0, "entrance is off the floor"),
        ("mission.goals", [], "needs a goal"),
        ("mission.goals", ["levers"] * 2, "given twice"),
        ("mission.id", "a b", "not a mission's id"),
        ("mission.title", "\x1b[2J", "not one line of plain text"),
        ("mission.victory", "🏆", "not one line of plain text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_tampered_content_is_refused_with_its_cause(path, value, said):
    with pytest.raises(ValueError, match=said):
        check_content(tampered(path, value))
