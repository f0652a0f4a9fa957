from pathlib import Path

import pytest
from babel.messages.extract import extract_from_file

from delvebot_welcome._computer import hints
from delvebot_welcome._computer.hints import explain
from tests.welcome.table import GAME, Table, run, say, steps

BARE = "plate-armor knight-shield torch holy-grail dragon-spear vorpal-sword"


def doomed():
    return Table(deck="dragon").add().discard("vorpal-sword dragon-spear plate-armor")


def bare():
    """The Warrior has 3 hit points, and Ann has seen an orc, a golem and a vampire."""
    return Table(deck="orc lich golem demon vampire dragon").discard(BARE)


def weak(card):
    """Ann holds `card` over an empty dungeon, and the Warrior has 6 hit points."""
    return Table(deck=f"goblin goblin {card}").discard("plate-armor vorpal-sword").play("draw")


def armed():
    return Table(deck="dragon").add().discard("vorpal-sword plate-armor torch").play("draw")


CASES = [
    (Table(), "draw", "Stay in", "100%"),
    (bare(), "draw", "Don't give this run away", "100%"),
    (doomed(), "draw", "A bluff", " 0%"),
    (doomed(), "pass", "Let a rival run it", " 0%"),
    (bare(), "pass", "Get out in time", "from 100% to 40%"),
    (Table().add(), "pass", "Play safe", "100%"),
    (weak("orc"), "add", "Torch beats it", "100%"),
    (weak("golem"), "add", "It can hurt", "100%"),
    (weak("demon"), "add", "A bluff", "at 0%"),
    (weak("demon"), "discard torch", "This keeps the Demon out", "100%"),
    (weak("orc"), "discard holy-grail", "A bluff: the card is harmless", "100%"),
    (armed(), "discard dragon-spear", "A trap: only you know that the Dragon", "becomes 0%"),
    (doomed().play("draw"), "discard torch", "No move is safer", " 0%"),
    (run("warrior", "demon"), "name demon", "You added the Demon", "100%"),
    (run("warrior", "orc golem"), "name golem", "A rival may have added the Golem", "100%"),
    (run("warrior", "orc golem"), "name dragon", "The blade will not be used", "100%"),
    (run("barbarian", "lich"), "axe", "Either way", "100%"),
    (
        run("barbarian", "dragon", without="chainmail healing-potion"),
        "axe",
        "Your chance to survive is 100% if you use Fire Axe",
        "0% if you fight",
    ),
    (
        run("barbarian", "vampire orc dragon", without="chainmail healing-potion"),
        "fight",
        "Save Fire Axe",
        "0% if you use it now",
    ),
    (run("mage", ""), "choose warrior", "Good for traps", "100%"),
    (run("mage", ""), "choose barbarian", "Good for staying in", "87%"),
    (run("mage", ""), "choose mage", "Hard to judge", "59%"),
    (run("mage", ""), "choose rogue", "Rewards what you know", "99%"),
]


@pytest.mark.parametrize(("table", "move", "reason", "odds"), CASES)
def test_a_hint_gives_the_reason_that_fits_the_move_and_the_odds(table, move, reason, odds):
    assert move in table.moves
    hint = say(explain(table.view, move))
    assert hint.startswith(reason)
    assert odds in hint


def test_the_worked_cases_cover_every_reason():
    texts = {found[1] for found in extract_from_file("python", Path(hints.__file__))}
    assert {explain(table.view, move).message for table, move, *_ in CASES} == texts


def test_every_legal_move_has_a_short_reason_with_odds():
    states = [step.state for seed in range(6) for step in steps(seed)]
    for state in states[::3]:
        for move in GAME.moves(state, state.turn):
            hint = say(explain(GAME.view(state, state.turn), move))
            assert "%" in hint
            assert len(hint) <= 120


def test_the_longest_names_leave_every_reason_within_120_characters():
    longest = {"tile": "Invisibility Cloak", "monster": "Skeleton"}
    for table, move, *_ in CASES:
        hint = explain(table.view, move)
        values = {name: longest.get(name, "100%") for name in hint.values}
        assert len(hint.message.format(**values)) <= 120
