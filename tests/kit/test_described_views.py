"""Other people's computers play the shipped games by the views that the manual describes."""

import json

import pytest

from delvebot import Computer
from delvebot.testing.plugins import count_wins
from tests.docs.manual import DOCS, code, rows, section


def test_an_outside_computer_plays_by_a_described_view():
    def careful(view, moves, _random):
        if view["phase"] == "bid":
            return "pass" if 4 * len(view["bids"]) >= view["hp"] else "draw"
        return moves[0]

    assert count_wins(Computer("welcome", "careful", careful, described=True), ["random"], 40) > 20


@pytest.mark.parametrize(
    ("game", "heading"), [("welcome", "Welcome to the Dungeon"), ("super-fantasy", "Super Fantasy")]
)
def test_a_described_view_is_json_with_the_keys_in_the_manual(game, heading):
    listed = rows(section(DOCS / "computers.md", heading), "Key")
    views = []

    def noting(view, moves, random):
        views.append(json.loads(json.dumps(view)))
        return random.choice(moves)

    count_wins(Computer(game, "noting", noting, described=True), ["random"], 1)
    assert set(views[-1]) == {key for keys, _what in listed for key in code(keys)}
    for keys, what in listed:
        for member in (each for view in views for each in _listed(view[code(keys)[0]])):
            assert set(member) <= set(code(what))


def _listed(value):
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
