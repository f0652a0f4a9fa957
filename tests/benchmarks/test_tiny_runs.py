"""Each benchmark still runs to its verdict. At this size the figures mean nothing."""

import re
import subprocess
import sys

import pytest

BRIEFLY = "--rounds 1 --seconds 0.2"
RUNS = {
    "throughput": (f"--groups 2 {BRIEFLY}", r"aiogram: [\d.]+ \(.*telegram-bot: [\d.]+ \("),
    "web_throughput": (f"--tables 150 {BRIEFLY}", r"delvebot +\d+/s"),
    "scale": (f"--few 10 --many 60 --playing 2 {BRIEFLY}", r"10 open tables.*60 open tables.*p99,"),
    "footprint": ("--games 1 --mission pantry --heroes 1", r"Welcome.*table \d+.*Super.*table \d+"),
    "endurance": ("--games 10", r"10 games of \d+ moves.*\ntable +10 .* 7 d.*page: none"),
    "web_pages": ("--pages 12 --rounds 1", r"first load: .*a window.*collection: "),
    "web_mission": ("--tables 1 --moves 3 --windows 2", r"KB of 3 moves.*CPU.*its table: -?\d+"),
    "web_panning": ("--seconds 1 --slowdown 1", r"Frames a second: [\d.]+"),
    "morning": ("--posts 3 --tables 6 --seconds 1", r"3 of 3 groups.*median: [-\d.]+ \(target"),
    "contention": (f"--tables 1 {BRIEFLY}", r"busy to quiet: [\d.]+ \(target"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", RUNS)
def test_a_benchmark_runs_at_a_tiny_size(name, pytestconfig):
    options, report = RUNS[name]
    command = [sys.executable, "-m", f"benchmarks.{name}", *options.split()]
    run = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert re.search(report, run.stdout, re.DOTALL), run.stdout
