import json
from pathlib import Path

import pytest

from delvebot._records.record import read_record, replay
from tests.welcome.table import GAME

CASES = Path(__file__).with_name("welcome.jsonl").read_text().splitlines()


@pytest.mark.parametrize("line", CASES, ids=range(1, len(CASES) + 1))
def test_a_recorded_game_replays_to_its_expected_result(line):
    case = json.loads(line)
    state = replay(read_record(case), {GAME.id: GAME})
    assert {"winners": GAME.winners(state), "summary": GAME.summary(state)} == case["expected"]
