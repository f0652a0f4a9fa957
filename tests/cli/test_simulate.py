import json

import pytest
from click.testing import CliRunner

from delvebot._cli import main


def simulate(arguments):
    return CliRunner().invoke(main, ["simulate", *arguments.split()])


def test_a_seed_gives_the_same_wins_again():
    command = "welcome --seats random,normal --games 20 --seed 1 --option adventurer=mage --json"
    result = json.loads(simulate(command).stdout)
    assert result["games"] == sum(result["wins"]) == 20
    assert result["wins"][1] > 15
    assert json.loads(simulate(command).stdout) == result


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("chess --seats normal,normal", "no game 'chess'"),
        ("welcome --seats normal", "2 to 4 seats"),
        ("welcome --seats normal,genius", "no level 'genius'"),
        ("welcome --seats normal,normal --option adventurer=bard", "takes one of"),
    ],
)
def test_a_wrong_argument_is_named(arguments, complaint):
    result = simulate(arguments)
    assert result.exit_code == 1
    assert complaint in result.stderr


def test_a_mission_author_learns_the_rounds_of_wins_and_the_causes_of_losses():
    command = "super --seats normal --games 6 --seed 1 --option mission="
    won = json.loads(simulate(f"{command}pantry --json").stdout)
    assert len(won["rounds"]) == won["wins"][0] == 6 - sum(won["losses"].values())
    assert f"Rounds in a win: {won['rounds'][0]} to " in simulate(f"{command}pantry").stdout
    lost = simulate(f"{command}drains".replace("normal", "random")).stdout
    assert "lost: out of time" in lost
    assert "not done: levers" in lost
