"""The format of a mission file, and what its reader says of mistakes."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from delvebot_super_fantasy._content.house_rules import RULES_VERSION
from delvebot_super_fantasy._content.library import assemble, library
from delvebot_super_fantasy._grid import name
from delvebot_super_fantasy._missions.checks import check_content
from delvebot_super_fantasy._missions.mistakes import Unreadable
from delvebot_super_fantasy._missions.reader import read

# A file in format 1. It must read the same in every later release.
FILE = """\
format = 1
title = "The Crypt"
briefing = "Fetch the key."
goals = ["fetch", "levers", "escape"]
rounds = [10, 9, 8, 7, 7, 6]
map = '''
##############
#%...#o....$/#
#....+..r....#
#.@..+....^..#
#,...#..3..L.#
#########!!###
     #.**..OO#
     #.**g.OO#
     #=K...>>#
     #########
'''
[legend]
r = "runt"
g = { monster = "guard", facing = "east" }
3 = { monster = "slinger", party = 3 }
O = { monster = "ogre", facing = "north", party = 4 }
K = { thing = "object", name = "Shed Key" }
L = { thing = "lever", test = "wits", party = 2 }
"!" = { thing = "door", trap = "poison" }
"*" = { thing = "portal", spawns = { drop = "runt", skull = "hound" } }
"""
MISSION = read(FILE.encode(), "crypt")
MAP = FILE.split("'''")[1]
MANUAL = (Path(__file__).parents[2] / "docs" / "missions.md").read_text("utf-8")


@pytest.mark.parametrize("line", ["", "format = 1", "format = 2"])
def test_a_file_of_any_format_or_none_is_played_by_todays_rules_and_numbers(line):
    mission = read(FILE.replace("format = 1", line).encode(), "crypt")
    content = assemble(mission, library().difficulties[0], 1)
    assert content.rules == RULES_VERSION
    assert tuple(content.heroes.values()) == library().heroes
    assert (content.monsters["runt"].hearts, content.house.ambush) == (2, 2)


def edited(*changes):
    text = FILE
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text.encode()


def mistakes(saved):
    with pytest.raises(Unreadable) as refusal:
        read(saved, "crypt")
    return [f"{line}: {cause}" for line, cause in refusal.value.causes]


def test_the_map_keeps_only_terrain():
    assert (MISSION.title, MISSION.briefing) == ("The Crypt", "Fetch the key.")
    assert (MISSION.goals, MISSION.rounds) == (("fetch", "levers", "escape"), (10, 9, 8, 7, 7, 6))
    assert name(MISSION.entrance) == "c4"
    assert MISSION.map[1] == "#....#o......#"
    assert MISSION.map[4:7] == ("#,...#.......#", "#########++###", "     #.......#")


def test_signs_become_things():
    assert [
        (thing.sort, " ".join(map(name, thing.squares)), thing.trap or thing.test or thing.name)
        for thing in MISSION.things
    ] == [
        ("barrel", "b2", ""),
        ("chest", "l2", ""),
        ("lever", "m2", ""),
        ("door", "f3 f4", ""),
        ("trap", "k4", "wound"),
        ("lever", "l5", "wits"),
        ("door", "j6 k6", "poison"),
        ("portal", "h7 i7 h8 i8", ""),
        ("object", "h9", "Shed Key"),
        ("exit", "l9 m9", ""),
    ]
    assert MISSION.things[5].party == 2
    assert MISSION.things[7].spawns == {"drop": "runt", "skull": "hound"}


def test_signs_become_monsters():
    assert [(one.kind, name(one.at), one.facing, one.party) for one in MISSION.monsters] == [
        ("runt", "i3", "south", 1),
        ("slinger", "i5", "south", 3),
        ("ogre", "l7", "north", 4),
        ("guard", "j8", "east", 1),
    ]


SAVED = {
    "byte-order mark": FILE.encode("utf-8-sig"),
    "UTF-16": FILE.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": FILE.encode("utf-16-be"),
    "CRLF": FILE.replace("\n", "\r\n").encode(),
    "CR": FILE.replace("\n", "\r").encode(),
    "trailing spaces": FILE.replace("\n", " \t\n").encode(),
    "no-break spaces": FILE.replace(" ", "\xa0").encode(),
    "indented map": edited(MAP, MAP.replace("\n", "\n    ")),
    "map indented by tabs": edited(MAP, MAP.replace("\n", "\n\t")),
    "double spaced": FILE.replace("\n", "\n\n").encode(),
    "double quotes": FILE.replace("'''", '"""').encode(),
    "fenced": f"```toml\n{FILE}```\n".encode(),
    "capitals": edited("title", "Title", '"guard"', '"Guard"', "fetch", "FETCH", "drop", "Drop"),
    "no format": edited("format = 1\n", ""),
    "legend as tables": edited('r = "runt"\n', "") + b'[legend.r]\nmonster = "runt"',
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(way):
    assert read(SAVED[way], "crypt") == MISSION


def test_one_number_of_rounds_serves_every_party():
    assert read(edited("[10, 9, 8, 7, 7, 6]", "9"), "crypt").rounds == (9,) * 6


def test_a_wall_may_lack_its_outer_corner():
    assert read(edited("##############\n", "#############\n"), "crypt").map[0].endswith("# ")


def test_a_goal_may_lie_behind_barrels():
    assert len(read(edited("#=K...>>", "#=K%..>>", "#.**g", "#%**g"), "crypt").things) == 12


def test_loot_may_be_walled_in():
    assert read(edited("#%...#", "#%#..#", "#....+", "###..+"), "crypt").things[0].sort == "barrel"


def test_texts_lose_control_characters_and_reserved_signs():
    saved = edited("The Crypt", r"🏆 <b>{x}\u001b\u202e\n☠️ Café")
    assert read(saved, "crypt").title == "<b>{x} Café"


MISTAKES = [
    (("format = 1", "format = 3\nnovelty = 1"), "1: this file needs a newer delvebot"),
    (("format = 1", 'format = "1"'), "1: write format = 2"),
    (("title", "titel"), '2: unknown key "titel": did you mean "title"?'),
    (('title = "The Crypt"\n', ""), "1: the mission has no title"),
    (("The Crypt", " "), "2: title is empty"),
    (("The Crypt", "x" * 41), "2: title has 41 characters, and 40 is the most"),
    (("Fetch the key.", "x" * 301), "3: briefing has 301 characters"),
    (('"The Crypt"', "7"), "2: title must be text"),
    (('"The Crypt"', "The Crypt"), "2: this is not TOML: Invalid value. Put words in quotes"),
    (('"The Crypt"', "“The Crypt”"), "2: this is not TOML: Invalid value. Put text in straight"),
    (('"!" =', "! ="), "25: this is not TOML: Invalid statement. Put a sign in quotes"),
    (("'''\n[legend]", "[legend]"), "6: this is not TOML"),
    (('r = "runt"', 'r = "runt"\nr = "hound"'), "20: this is given twice"),
    (('r = "runt"', 'r = "runt"\nvictory = "Hooray"'), "20: move victory above [legend]"),
    (("format = 1", 'teaches = "yes"'), "1: teaches must be true or false"),
    (('"fetch"', '"fech"'), '4: unknown goal "fech": did you mean "fetch"?'),
    (('"fetch", "levers", "escape"', ""), "4: the mission needs a goal"),
    (("[10, 9, ", "["), "5: rounds takes one number, or a list of six"),
    (("[10,", "[100,"), "5: rounds takes a whole number from 1 to 99"),
    ((f"'''{MAP}'''", "[]"), "6: draw the map between"),
    (('"guard"', '"gaurd"'), '20: unknown monster "gaurd": did you mean "guard"?'),
    (('"east"', '"left"'), '20: unknown facing "left": use one of north, east, south, west'),
    (("party = 3", "party = 7"), "21: party takes a whole number from 1 to 6"),
    (("party = 4", "partie = 4"), '22: unknown key for a monster "partie": did you mean "party"?'),
    ((', name = "Shed Key"', ""), "23: an object needs a name"),
    (('thing = "lever", ', ""), "24: say what this is"),
    (('trap = "poison"', "party = 2"), '25: unknown key for this door "party"'),
    (("skull =", "skul ="), '26: unknown fate symbol "skul": did you mean "skull"?'),
    (('"hound"', '"troll"'), "13: square h7: a portal cannot bring a boss"),
    (('r = "runt"', 'o = "runt"'), '19: "o" always means column'),
    (('r = "runt"', '"$" = "runt"'), '19: "$" is always a chest'),
    (('r = "runt"', 'rr = "runt"'), "19: a sign is one character"),
    (("..r..", "..R.."), '9: square i3: "R" is not in the legend: did you mean "r"?'),
    (("@", "."), "6: the map has no entrance"),
    (("#,...#", "#,.@.#"), "11: square d5: this is a second entrance"),
    (("^..#", "^.."), "10: square m4: the map is open here"),
    (("^..#", "^....#"), "10: square o4: the map is open here"),
    (("#....+", "#....#"), "10: square f4: a door is two squares wide"),
    (("#%...#o", "#%...+o"), "10: square f4: a door is two squares wide"),
    (("#....+.", "#....+#"), "9: square f3: a door lies along a wall one square thick"),
    (("#########!!", "######.##!!"), "12: square j6: the door has the same room on both sides"),
    (("#.**g.OO#", "#.**g...#"), "13: square l7: the ogre needs 2×2 squares"),
    (("#.**g", "#...g"), "13: square h7: the portal needs 2×2 squares"),
    (("K...>>", "K>>>>>"), "15: square i9: an exit may have 4 squares at most"),
    (("3..L", "33.L", ".+....^", ".+333.^"), "11: square j5: one slinger too many"),
    (('"fetch"', '"boss", "fetch"'), '4: the goal is "boss", but the map has no boss'),
    (("$/", "$."), '4: the goal is "levers", but a lone hero finds no lever'),
    (('"levers", ', ""), '8: square m2: the lever does nothing without the goal "levers"'),
    (("r....#", "r..=o#", "....$/", "...=$/"), "8: square m2: heroes cannot reach the lever"),
    (("#....+", "#%%%.+", "#.@..", "#.@%.", "#,...", "#,%%."), "10: square c4: 6 heroes need"),
    (("#%...#o....$/#", "#" * 21), "8: a map may have 20×20 squares at most"),
    (("     #########\n", "#\n" * 12), "27: a map may have 20×20 squares at most"),
    (("format = 1", "x = " + "[\n" * 5000), "9: brackets are nested too deeply"),
    (("format = 1", "a." * 9000 + "a = 1"), "1: a line may have 2,000 characters"),
    (("format = 1", "#\n" * 20_000), "None: a mission file may have 32 KB"),
    (("title", r'"\u001b[2J\n"'), r'2: unknown key "\x1b[2j\n"'),
]


@pytest.mark.parametrize(("changes", "said"), MISTAKES, ids=[said for _, said in MISTAKES])
def test_a_mistake_is_named_with_its_line(changes, said):
    assert any(mistake.startswith(said) for mistake in mistakes(edited(*changes)))


def test_several_mistakes_come_together_in_the_order_of_their_lines():
    found = mistakes(edited('"guard"', '"gaurd"', "fetch", "fech", "wits", "wit"))
    assert [mistake.split(":")[0] for mistake in found] == ["4", "20", "24"]


def test_a_chest_that_only_a_large_party_finds_must_not_bar_its_way():
    saved = edited("r....#", "r..=C#", "[legend]", '[legend]\nC = { thing = "chest", party = 5 }')
    assert "cannot reach the lever" in mistakes(saved)[0]


@pytest.mark.parametrize(("sign", "said"), [("%", "82 things"), ("r", "76 monsters")])
def test_a_crowded_map_is_refused(sign, said):
    rows = f"#{sign * 18}#\n" * 4
    assert said in mistakes(edited("     #########\n", rows))[0]


def test_text_in_an_old_code_page_is_refused_rather_than_guessed():
    saved = FILE.replace("Crypt", "Café").encode("cp1252")
    assert mistakes(saved) == ["2: this is not UTF-8 text: save the file again as UTF-8"]


@settings(max_examples=400)
@given(
    st.lists(
        st.tuples(st.integers(0, len(FILE) - 1), st.sampled_from("#.+@*O$>!=o%'\"[]{}\n\t\\9é ")),
        min_size=1,
        max_size=3,
    )
)
def test_a_typo_gives_a_playable_mission_or_a_mistake_on_a_real_line(typos):
    signs = list(FILE)
    for index, sign in typos:
        signs[index] = sign
    try:
        mission, causes = read("".join(signs).encode(), "crypt"), ()
    except Unreadable as refusal:
        mission, causes = None, refusal.causes
    assert mission or causes
    assert all(1 <= line <= signs.count("\n") + 1 and why.isprintable() for line, why in causes)
    for party in (1, 6) if mission else ():
        check_content(assemble(mission, library().difficulties[0], party))


def test_the_manual_s_example_gives_the_messages_that_it_shows():
    example = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
    assert read(example.encode(), "crypt").title == "The Crypt of Uncle Norbert"
    for old, new in (('"guard"', '"gaurd"'), ("#....+..r", "#....#..r")):
        assert f"crypt.toml:{mistakes(example.replace(old, new).encode())[0]}" in MANUAL


def test_the_manual_lists_every_monster_with_its_figures():
    assert all(f"`{kind.id}` {kind.figures}" in MANUAL for kind in library().monsters)
