import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from delvebot._cli import main

CASES = Path(__file__).parents[1] / "welcome" / "welcome.jsonl"
RECORD = json.loads(CASES.read_text().splitlines()[0])


def replay(data):
    data = json.dumps(RECORD | data) if isinstance(data, dict) else data
    return CliRunner().invoke(main, ["replay", "-", "--json"], input=data)


def test_every_recorded_game_prints_its_expected_result():
    printed = replay(CASES.read_bytes()).stdout.splitlines()
    expected = [json.loads(line)["expected"] for line in CASES.read_text().splitlines()]
    assert list(map(json.loads, printed)) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_as_an_editor_saves_it_replays(encoding):
    text = "\n" + json.dumps(RECORD, indent=2) + "\n\n"
    assert json.loads(replay(text.replace("\n", "\r\n").encode(encoding)).stdout)["winners"] == [2]


def test_an_unfinished_game_has_no_winners():
    assert json.loads(replay({"moves": RECORD["moves"][:3]}).stdout)["winners"] is None


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (
            {"moves": [[1, "add"]]},
            "move 1 (moves[0]): seat 1 cannot 'add'; legal for seat 1: draw,",
        ),
        ({"moves": [[1, "pass"], [-1, "pass"]]}, "move 2 (moves[1]): seat -1"),
        ({"moves": [*RECORD["moves"], [0, "draw"]]}, "the game was over"),
        ({"moves": [[1, 5]]}, "$.moves[0][1]"),
        ({"chance": [7]}, "chance[0] is impossible"),
        ({"chance": [1, ["dragon"] * 13]}, "chance[1] is impossible"),
        ({"chance": RECORD["chance"][:2]}, "move 5 (moves[4]): chance[2] is missing"),
        ({"options": {"adventurer": "bard"}}, "takes one of: warrior"),
        ({"options": {"adventurer": "bard"}, "content": 1}, "takes one of: warrior"),
        ({"players": ["P1"]}, "2 to 4 players, not 1"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"format": 2}, "its format is 2"),
        (json.dumps(RECORD) + "\n{oops", "line 2, column 2 is not JSON"),
        (json.dumps(RECORD) + "\n\n{}", "record at line 3: Object missing required field"),
        ("[" * 100_000, "too deep"),
        (b"{\xff\xfe\xfd\xfc", "not UTF-8"),
        ("", "it is empty"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_record_names_what_is_wrong_and_where(data, complaint):
    result = replay(data)
    assert result.exit_code == 1
    assert complaint in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_a_record_copied_from_a_chat_with_its_code_fence_replays():
    fenced = f"```json\n{json.dumps(RECORD)}\n```\n"
    assert json.loads(replay(fenced).stdout) == RECORD["expected"]
