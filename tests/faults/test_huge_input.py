"""Huge input gets one short line."""

import json
import resource
import subprocess
from pathlib import Path

import pytest

from tests.bot_process import delvebot, environment, program

HUGE = "x" * 3 * 2**20
RECORD = json.loads(
    (Path(__file__).parents[1] / "stored/sets/0.1.0/records.jsonl").read_text().splitlines()[0]
)


def assert_one_short_line(result):
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
    assert len(result.stderr) < 500


@pytest.mark.slow
def test_a_record_of_60_mb_is_refused_in_1_gb_of_memory(tmp_path):
    (tmp_path / "huge.json").write_text('{"moves": [' + "[0,0]," * 10 * 2**20 + "[0,0]]}")
    result = subprocess.run(
        [*program(), "replay", "huge.json"],
        cwd=tmp_path,
        env=environment(tmp_path),
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30)),
    )
    assert_one_short_line(result)
    assert "larger than 4 MB" in result.stderr


def test_a_long_list_of_records_is_still_read(tmp_path):
    (tmp_path / "many.json").write_text(
        json.dumps([RECORD | {"padding": "x" * 10**5}] * 50, indent=1)
    )
    assert len(delvebot(tmp_path, "replay", "many.json").stdout.splitlines()) == 50


@pytest.mark.parametrize(
    "change",
    [{"game": HUGE}, {"moves": [[0, HUGE]]}, {"options": {HUGE: HUGE}}],
    ids=["game", "move", "option"],
)
def test_a_huge_value_is_not_echoed_whole(tmp_path, change):
    (tmp_path / "record.json").write_text(json.dumps(RECORD | change))
    assert_one_short_line(delvebot(tmp_path, "replay", "record.json"))


def test_nor_is_a_huge_argument(tmp_path):
    assert_one_short_line(delvebot(tmp_path, "play", HUGE[:100_000]))
