"""A refused move says why."""

import pytest
from msgspec.structs import replace

from delvebot_super_fantasy._content.mission import Goal
from tests.super_fantasy.boards import GAME, NAMES, game, legal, say
from tests.super_fantasy.rules.table import BOW, DART, MACE, SALVE, Table


def why(table, typed):
    assert typed not in legal(table.state)
    return say(GAME.refusal(table.state, typed))


@pytest.mark.parametrize(
    ("rows", "typed", "reason"),
    [
        (["$..1a"], "walk a1 3", "Snout a beside you blocks your way"),
        (["1a"], "move 3", "Snout a beside you blocks your way"),
        (["1%."], "move 3", "hemmed in"),
        (["1a"], "attack a 7", "only 6 dice left"),
        (["1a"], "attack a 0", "Say how many dice, as in attack a 3"),
        (["1a"], "attack b1 with 2 dice", "Type it as attack a 2"),
        (["1a"], "attack z 3", "No such monster"),
        (["1a"], "attack a 3 mace", "not a weapon that you have equipped"),
        (["1.a"], "attack a 3", "you must stand beside it"),
        (["1#", "#a"], "attack a 3", "A corner is between you"),
        (["1..$"], "pick d1 3", "not beside that chest. Go there first: walk d1 3"),
        (["1$"], "smash b1 3", "A chest cannot be smashed"),
        (["1$"], "break the chest", "A chest cannot be smashed"),
        (["1%"], "pick b1 3", "the word is smash"),
        (["1$"], "disarm b1 3", "has no trap"),
        (["1$"], "pick z9 3", "no such square"),
        (["1$"], "pick a0 3", "no such square"),
        (["1.$"], "pick b1 3", "no such thing there"),
        (["1+", ".+"], "pick b2 3", "Type it as pick b1 3"),
        (["1*"], "seal b1", "Stand on it"),
        (["1$", ".."], "walk b1 2", "there already"),
        (["1.#.$"], "walk e1 2", "no open way"),
        (["1...a"], "stalk a 2", "no weapon that works from a distance"),
        (["1..."], "go c1", "roll first, as in move 3"),
        (["1..."], "use jab a", "not charged yet: 0 of 5"),
        (["1..."], "use salve", "no such ability or item"),
        (["1..."], "focus jab", "already"),
        (["1..."], "improve jab", "when the party gains a level"),
        (["1..."], "drop salve", "no such item"),
        (["1..2"], "turn bob", "must end this turn first"),
        (["1..."], "hero cat", "all been chosen"),
    ],
)
def test_a_refusal_names_its_cause(rows, typed, reason):
    assert reason in why(Table(*rows), typed)


@pytest.mark.parametrize(
    ("row", "reason"),
    [("1a", "too close to shoot"), ("1...a", "out of range"), ("1oa", "no line of sight")],
)
def test_a_bow_needs_its_distance_and_a_clear_line(row, reason):
    table = Table(row)
    content = table.state.content
    table.state.content = replace(content, items=content.items | {"bow": BOW})
    table.ann.equipped = (BOW,)
    assert reason in why(table, "attack a 3 bow")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("go f1", "Too far: that is 5 steps, and you rolled 2"),
        ("go b2", "not a free square"),
        ("go a1", "there already"),
        ("go q17", "no such square"),
        ("end", "Choose where this move ends first"),
    ],
)
def test_a_rolled_move_must_end_on_a_square_in_reach(typed, reason):
    assert reason in why(Table("1.....", ".o....").do("move 1", "2"), typed)


def test_a_charged_ability_needs_a_target():
    assert "has no target" in why(Table("1..a").fill(), "use jab a")
    assert "Try use jab b" in why(Table("b1..a").fill(), "use jab a")
    assert "fully charged" in why(Table("1..a").fill(), "recharge jab 2")


def test_with_no_dice_left_nothing_can_be_rolled():
    table = Table("%1a").fill()
    table.state.turn.dice = 0
    for typed in ("attack a 1", "smash a1 1", "move 1", "recharge hook 1"):
        assert why(table, typed) == "You have no dice left."


def test_a_full_backpack_takes_nothing_more():
    table = Table("12.3")
    table.ann.equipped = (MACE,)
    table.ann.backpack = table["bob"].backpack = (SALVE, DART)
    assert "Your backpack is full" in why(table, "stow mace")
    assert "bob's backpack is full" in why(table, "give mace bob")
    assert "not beside you" in why(table, "give mace cat")
    assert "used from the backpack" in why(table, "equip salve")


def test_a_find_or_a_level_must_be_dealt_with_first():
    table = Table("1.")
    table.ann.improvements = 1
    assert "Improve an ability first" in why(table, "end")
    table.state.turn.found = MACE
    assert "First decide what to do with" in why(table, "end")
    table.ann.equipped = tuple(replace(BOW, id=word) for word in ("one", "two", "six"))
    assert "swap mace one" in why(table, "equip mace")


def test_the_exit_is_shut_until_the_other_goals_are_met():
    table = Table(">1../", goals=(Goal.LEVERS, Goal.ESCAPE))
    assert why(table, "escape a1") == "The exit is not open yet. 🚩 Pull every lever 0/1"


def test_a_turn_must_be_taken_and_only_once():
    table = Table("1.2.3").do("end")
    assert "Take the turn first" in why(table, "move 3")
    assert "has had a turn" in why(table, "turn ann")


def test_a_hero_must_be_chosen_and_only_once():
    states = game("pantry", 2, 0, lambda _state, _random: "hero wizard")
    assert "Choose a hero first" in say(GAME.refusal(next(states), "move 3"))
    assert f"Wizard is taken by {NAMES[1]}." in say(GAME.refusal(next(states), "hero wizard"))


@pytest.mark.parametrize(
    "talk",
    ["", "hello", "go away", "take a break", "use the force", "end of story", "move ٣", "b 3"],
)
def test_talk_is_not_refused(talk):
    assert GAME.refusal(Table("1a").state, talk) is None
